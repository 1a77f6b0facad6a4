import { toAgent } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { expect, it } from 'vitest'
import { builder, until } from '../harness.ts'
import { business } from './business.ts'
import { chat, INTAKE, intakeScript, serveGateway, systemOf } from './sockets.ts'

const name = 'desk'
const ana = {
  name: 'Ana',
  goal: 'Leave your name',
  style: 'Curt',
  facts: 'You are Ana.',
  expects: 'The name is kept',
}
const judges = [
  { name: 'Polite', question: 'Was it polite?' },
  { name: 'Topic', question: 'What was it about?', answer: 'choice', choices: ['message', 'booking'] },
  { name: 'Ease', question: 'How easy?', answer: 'score', on: 'simulations' },
  { name: 'Refund', question: 'Was the refund right?' },
  { name: 'Broken', question: 'Mumble' },
]
const answers = {
  kept: 'yes',
  polite: 'no',
  about: 'message',
  easy: 4,
  refund: 'not applicable',
  Mumble: 'perhaps',
}

async function desk(personaScript, settings = { personas: [ana], judges }) {
  const api = await business(() => ({}))
  const judged = []
  const judgeModel = scriptedModel((request) => {
    judged.push(request.prompt)
    const question = systemOf(request).match(/about it: (.*)/)[1]
    const [, answer] = Object.entries(answers).find(([word]) => question.includes(word))
    return JSON.stringify({ reason: 'Because.', answer })
  })
  const studio = await serveGateway(intakeScript, {
    gateway: { ...api.fence, judgeModel, personaModel: scriptedModel(personaScript) },
  })
  const collect = { ...INTAKE.collect, send_to: `${api.url}/calls` }
  await studio.client.createHostedAgent({ name, definition: { ...INTAKE, collect } })
  await studio.client.saveAgentSettings({ name, settings })
  const simulate = () => studio.client.simulateCall({ name, persona: 'Ana', wait: true })
  return { ...studio, judged, simulate }
}

it('has a persona call the sandbox, judges the call, and posts nothing', async () => {
  const told = []
  const { client, production, judged, simulate } = await desk((request) => {
    told.push(request)
    return request.prompt.startsWith('Good morning')
      ? 'I am Ana'
      : { text: 'Thanks', calls: [{ name: 'hang_up' }] }
  })
  const call = await simulate()
  expect(systemOf(told[0])).toMatch(/Leave your name[\s\S]*Curt[\s\S]*You are Ana/)
  expect(call).toMatchObject({ state: { name: 'Ana' }, turns: 2, ended: { reason: 'caller_hung_up' } })
  expect(call.verdicts).toMatchObject([
    { judge: 'Expected outcome', outcome: 'held', reason: 'Because.' },
    { judge: 'Polite', outcome: 'broken' },
    { judge: 'Topic', outcome: 'classified', value: 'message' },
    { judge: 'Ease', outcome: 'classified', value: 4 },
    { judge: 'Refund', outcome: 'na' },
    { judge: 'Broken', outcome: 'failed', reason: expect.stringContaining('no verdict') },
  ])
  expect(JSON.parse(judged[0])).toMatchObject({
    collected: { name: 'Ana' },
    tools: [{ called: 'collect' }, {}],
  })
  expect((await client.listDeliveries()).deliveries).toEqual([])
  await expect(client.simulateCall({ name, persona: 'Nobody' })).rejects.toMatchObject({ code: 'not_found' })
  await expect(production.simulateCall({ name, persona: 'Ana' })).rejects.toThrow('only the sandbox')
})

it.each([
  ['the agent hangs up', 'bye', { turns: 1, ended: { reason: 'agent_hung_up' } }],
  ['its turns are used up', 'and another thing', { turns: 3, ended: { reason: 'timeout' } }],
  ['its model fails', { error: new Error('No credit.') }, { turns: 0, ended: { reason: 'error' } }],
])('ends a simulation when %s', async (_, reply, outcome) => {
  const { simulate } = await desk(() => reply, { personas: [{ name: 'Ana', goal: 'Talk', max_turns: 3 }] })
  expect(await simulate()).toMatchObject({ ...outcome, verdicts: [] })
})

it('judges a real call as it ends, and again on request', async () => {
  const studio = await desk('', { judges: judges.slice(0, 3) })
  const { client } = studio
  const call = await chat(studio, { agent: name })
  await expect(client.judgeCall({ callId: call.id })).rejects.toMatchObject({ code: 'conflict' })
  await call.say('bye')
  const verdicts = await until(async () => (await client.listCalls()).calls[0].verdicts)
  expect(verdicts.map(({ judge }) => judge)).toEqual(['Polite', 'Topic'])
  await client.saveAgentSettings({ name, settings: { judges: [judges[3]] } })
  expect((await client.judgeCall({ callId: call.id })).verdicts).toMatchObject([{ judge: 'Refund' }])
  await expect(
    client.saveAgentSettings({ name, settings: { judges: [judges[0], judges[0]] } }),
  ).rejects.toThrow('is taken')
})

/** Plays the agent, the persona and the judge, and signs what it says. */
const signing = (signature) => JSON.stringify({ reason: signature, answer: 'yes' })
const sdkAgent = () => toAgent({ version: 'agent-v1', id: 'sdk', stream() {} })
const brief = { personas: [{ ...ana, max_turns: 1 }] }

it("has an agent in code called and judged by its own model, and by no other agent's", async () => {
  const targets = [
    builder(signing('first'), 'first').build(),
    builder(signing('own'), name).build(),
    sdkAgent(),
  ]
  const { client } = await serveGateway('', { targets, gateway: { model: undefined } })
  await client.saveAgentSettings({ name, settings: brief })
  const call = await client.simulateCall({ name, persona: 'Ana', wait: true })
  expect(call).toMatchObject({ title: signing('own'), verdicts: [{ reason: 'own' }] })

  await client.saveAgentSettings({ name: 'sdk', settings: brief })
  const { verdicts } = await client.simulateCall({ name: 'sdk', persona: 'Ana', wait: true })
  expect(verdicts).toMatchObject([{ outcome: 'failed', reason: expect.stringContaining('gateway.model') }])
})

it('passes over an AI SDK agent when it takes the first model as the default', async () => {
  const targets = [sdkAgent(), builder('From the second.').build()]
  const studio = await serveGateway('', { targets, gateway: { model: undefined } })
  await studio.client.createHostedAgent({ name })
  expect(await (await chat(studio, { agent: name })).say('Hello')).toBe('From the second.')
})
