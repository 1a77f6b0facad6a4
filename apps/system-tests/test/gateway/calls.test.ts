import { scriptedModel } from '@greenroom/agent-core/testing'
import { contains, defineEvalSuite } from '@greenroom/agent-evals'
import { Webhook } from 'standardwebhooks'
import { describe, expect, it } from 'vitest'
import { builder, calling, databases, handModel, reaches, spyTool, sqlite, until } from '../harness.ts'
import { business } from './business.ts'
import { chat, connect, ended, INTAKE, intakeScript, serveGateway, systemOf } from './sockets.ts'

const name = 'desk'

async function desk(script = intakeScript, definition = INTAKE, options = {}) {
  const studio = await serveGateway(script, options)
  await studio.client.createHostedAgent({ name, definition })
  return studio
}

describe.each(databases)('on %s', (_, database) => {
  it('answers a whole call: greeting, a tool with a secret, collect, goodbye and signed results', async () => {
    const api = await business(({ url, headers }) => ({ path: url, echoed: headers.authorization }))
    const studio = await serveGateway(
      (request) =>
        request.prompt === 'find me' && !request.step
          ? { text: 'One moment.', calls: [{ name: 'findPatient', args: { phone: '+34 600/1' } }] }
          : intakeScript(request),
      { open: database(), gateway: api.fence },
    )
    const { client, requests } = studio
    await client.setSecret({ name: 'AGENDA_KEY', value: 'sesame-0123456789' })
    const tool = {
      name: 'findPatient',
      description: 'Finds the patient by phone.',
      url: `${api.url}/patients/{phone}`,
      headers: [{ name: 'Authorization', value: 'Bearer {{secrets.AGENDA_KEY}}' }],
      params: [{ name: 'phone' }],
      announce: 'Let me look you up.',
    }
    const collect = { ...INTAKE.collect, send_to: `${api.url}/calls` }
    await client.createHostedAgent({ name, definition: { ...INTAKE, tools: [tool], collect } })

    const call = await chat(studio, { agent: name, from: '+34600' })
    expect(await call.say('find me')).toBe(
      'One moment. Noted. {"path":"/patients/%2B34%20600%2F1","echoed":"Bearer ***"}',
    )
    expect(api.requests[0].headers.authorization).toBe('Bearer sesame-0123456789')
    const types = call.frames.map(({ type }) => type)
    expect(types.slice(types.indexOf('turn.user')).filter((type) => type !== 'agent.delta')).toEqual([
      'turn.user',
      'turn.agent',
      'agent.announce',
      'tool.call',
      'tool.result',
      'turn.agent',
      'agent.listening',
    ])
    expect(requests[0].messages.map(({ text }) => text)).toContain('Good morning, +34600.')
    expect(systemOf(requests[0])).toContain('The caller dials from +34600.')

    await call.say('I am Ana')
    // The closing reaches the model within the turn that completed the form.
    expect(systemOf(requests.at(-2))).not.toContain('say goodbye')
    expect(systemOf(requests.at(-1))).toContain('say goodbye')
    const asked = requests.length
    expect(await call.say('bye')).toBe('Bye.')
    expect(await call.closed).toMatchObject({ code: 1000 })
    expect(requests).toHaveLength(asked + 1)

    const posted = await until(() => api.requests.find(({ url }) => url === '/calls'))
    const { secret } = await client.getSigningSecret()
    const results = new Webhook(secret).verify(posted.body, posted.headers)
    expect(results).toMatchObject({
      call: call.id,
      fields: { name: 'Ana' },
      complete: true,
      reason: 'agent_hung_up',
    })
    expect(results.transcript.at(0)).toEqual({ role: 'agent', text: 'Good morning, +34600.' })
    expect(results.transcript.slice(-2)).toEqual([
      { role: 'user', text: 'bye' },
      { role: 'agent', text: 'Bye.' },
    ])

    const stored = await client.getCall({ callId: call.id })
    expect(stored).toMatchObject({ state: { name: 'Ana' }, title: 'find me', turns: 3 })
    expect(stored.entries.map(({ seq }) => seq)).toEqual(stored.entries.map((_, index) => index + 1))
    expect(stored.entries.filter(({ data }) => data.name === 'end_call')).toHaveLength(2)
    const { traces } = await client.listSessionTraces({ sessionId: call.id })
    expect(traces).toHaveLength(3)
    const everything = [stored, call.frames, requests, await client.getSession({ sessionId: call.id })]
    for (const { id } of traces) everything.push(await client.getTrace({ traceId: id }))
    expect(JSON.stringify(everything)).not.toContain('sesame')
  })

  it('keeps a call across a restart, on the newest release', async () => {
    const open = database()
    const first = await desk(intakeScript, INTAKE, { open })
    await first.client.deployHostedAgent({ name })
    const env = { 'greenroom-env': 'production' }
    const call = await chat(first, { agent: name, from: '+1' }, env)
    await call.say('I am Ana')
    await first.client.saveHostedAgent({ name, definition: { ...INTAKE, instructions: 'Second.' } })
    await first.client.deployHostedAgent({ name })
    await call.say('still here')
    expect(systemOf(first.requests.at(-1))).toContain('You take messages')
    await first.close()
    expect((await call.closed).code).toBe(1012)

    const second = await serveGateway(intakeScript, { open })
    const again = await chat(second, { agent: name, call: call.id }, env)
    expect(await again.say('hello')).toBe('You said hello')
    const [request] = second.requests
    expect(systemOf(request)).toMatch(/^Second\.[\s\S]*Ana/)
    expect(request.messages.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['Good morning, +1.', 'still here']),
    )
    again.socket.close()
    expect(await ended(second.production, call.id)).toMatchObject({
      turns: 3,
      ended: { reason: 'caller_hung_up' },
    })
  })
})

describe('a text call', () => {
  it('runs its next turn on what was saved in the sandbox, settings too', async () => {
    const studio = await desk()
    const call = await chat(studio, { agent: name })
    await studio.client.saveHostedAgent({ name, definition: { instructions: 'Changed.' } })
    await studio.client.saveAgentSettings({ name, settings: { knowledge: 'We open at nine.' } })
    await call.say('hi')
    expect(systemOf(studio.requests[0])).toMatch(/^Changed\.[\s\S]*We open at nine/)
    expect(studio.requests[0].toolNames).toEqual(['current_date'])
  })

  it('lets the model open, with no way to hang up, and logs no words of the caller for it', async () => {
    const studio = await desk(() => 'Welcome.', { ...INTAKE, greeting: { reply: 'Greet {{call.from}}.' } })
    const call = await chat(studio, { agent: name, from: 'Ana' })
    expect(studio.requests[0].prompt).toContain('Greet Ana.')
    expect(studio.requests[0].toolNames).not.toContain('end_call')
    await call.say('hi')
    expect(studio.requests[1].toolNames).toContain('end_call')
    call.socket.close()
    const { transcript } = await ended(studio.client, call.id)
    expect(transcript.map(({ text }) => text)).toEqual(['Welcome.', 'hi', 'Welcome.'])
  })

  it("gives the model the date of the agent's time zone", async () => {
    const studio = await desk()
    const dates = []
    for (const timezone of ['Pacific/Kiritimati', 'Etc/GMT+12']) {
      await studio.client.saveAgentSettings({ name, settings: { timezone } })
      await (await chat(studio, { agent: name })).say('hi')
      dates.push(JSON.parse(studio.requests.at(-1).messages.find(({ role }) => role === 'tool').text))
    }
    expect(dates[0].today > dates[1].today).toBe(true)
    const weekday = new Date(dates[0].today).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' })
    expect(dates[0].weekday).toBe(weekday.toLowerCase())
  })

  it('searches its documents before a turn and on request, and recalls only the same contact', async () => {
    const studio = await desk((request) =>
      /^(search|recall)$/.test(request.prompt) && !request.step
        ? { calls: [{ name: request.prompt, args: { query: 'parking', contact: '+1' } }] }
        : intakeScript(request),
    )
    const text =
      '# Hours\r\n\r\nNine to five.\r\n\r\n# Parking\r\n\r\nBehind the building.\r\n\r\n```\r\n# not a heading\r\n```'
    await studio.client.saveAgentSettings({
      name,
      settings: { memory: true, documents: [{ name: 'faq.md', text }] },
    })
    const first = await chat(studio, { agent: name, from: '+1' })
    await first.say('What are your hours?')
    expect(systemOf(studio.requests[0])).toContain('Nine to five')
    expect(systemOf(studio.requests[0])).not.toContain('Behind')
    expect(await first.say('search')).toMatch(/"file":"faq.md","heading":"Parking".*not a heading/)
    await first.say('I am Ana')
    await first.say('bye')

    expect(await (await chat(studio, { agent: name, from: '+1' })).say('recall')).toContain('"name":"Ana"')
    for (const query of [{ from: '+2' }, {}])
      expect(await (await chat(studio, { agent: name, ...query })).say('recall')).toBe('Noted. {"calls":[]}')
  })

  it('answers what was said during a turn in the next one, and stops the model when the caller leaves', async () => {
    const hand = handModel()
    const studio = await desk(hand.model)
    const call = await chat(studio, { agent: name })
    call.send({ text: 'one' })
    const first = await hand.call(0)
    call.send({ text: 'two' })
    call.send({ text: 'three' })
    call.socket.ping()
    await new Promise((resolve) => call.socket.once('pong', resolve))
    first.say('A')
    first.finish()
    const second = await hand.call(1)
    second.say('Hal')
    await call.next(({ type, data }) => type === 'agent.delta' && data.text === 'Hal')
    call.socket.terminate()
    const { transcript } = await ended(studio.client, call.id)
    expect(transcript.slice(1).map(({ text }) => text)).toEqual(['one', 'A', 'two\nthree', 'Hal'])
    expect(second.signal.aborted).toBe(true)
  })

  it('says that a turn failed, and goes on', async () => {
    const studio = await desk(({ prompt }) =>
      prompt === 'fail' ? { error: new Error('No credit.') } : 'Fine.',
    )
    const call = await chat(studio, { agent: name })
    await call.say('fail')
    expect(call.frames.find(({ type }) => type === 'error').data).toMatchObject({
      message: 'No credit.',
      recoverable: true,
    })
    expect(await call.say('again')).toBe('Fine.')
  })

  it('waits while its agent is stopped, and can be ended by a supervisor', async () => {
    const studio = await desk()
    const call = await chat(studio, { agent: name })
    await call.say('I am Ana')
    await studio.client.stopHostedApp({ name })
    expect((await (await connect(studio, `/v1/chat?agent=${name}`)).closed).reason).toMatch(
      /no running agent/,
    )
    const answer = call.say('anyone?')
    await studio.client.startHostedApp({ name })
    expect(await answer).toBe('You said anyone?')
    expect(systemOf(studio.requests.at(-1))).toContain('Ana')
    expect((await studio.client.endCall({ callId: call.id })).ended.reason).toBe('supervisor_ended')
    expect((await call.closed).code).toBe(1000)
    await expect(studio.client.endCall({ callId: call.id })).rejects.toMatchObject({ code: 'conflict' })
  })

  it.each([
    ['text that is no JSON', 'hello', 1008, /not valid JSON/],
    ['a list', '[]', 1008, /JSON object/],
    ['no text', '{"text":7}', 1008, /some text/],
    ['a turn that is too long', JSON.stringify({ text: 'x'.repeat(20_001) }), 1008, /20000 characters/],
    ['deep nesting', `{"text":${'['.repeat(200)}${']'.repeat(200)}}`, 1008, /nested deeper/],
    ['a frame over 1 MiB', 'x'.repeat(2 ** 20 + 1), 1009, /^$/],
  ])('closes only the socket that sends %s', async (_, frame, code, reason) => {
    const studio = await desk()
    const [bad, good] = await Promise.all([chat(studio, { agent: name }), chat(studio, { agent: name })])
    bad.socket.send(frame)
    expect(await bad.closed).toEqual({ code, reason: expect.stringMatching(reason) })
    await ended(studio.client, bad.id)
    expect(await good.say('hi')).toBe('You said hi')
  })

  it('keeps a sandbox key out of production', async () => {
    const studio = await desk()
    const { key } = await studio.client.createKey({ name: 'widget', env: 'sandbox', scopes: ['talk'] })
    const authorization = `Bearer ${key}`
    await studio.client.deployHostedAgent({ name })
    const live = await chat(studio, { agent: name }, { 'greenroom-env': 'production' })
    for (const query of [`agent=${name}@production`, `agent=${name}&call=${live.id}`])
      expect((await (await connect(studio, `/v1/chat?${query}`, { authorization })).closed).code).toBe(1008)
    expect(await live.say('hi')).toBe('You said hi')
  })
})

describe("on Studio's own routes", () => {
  it('is an agent whose session is a call, across a restart', async () => {
    const open = sqlite()
    const first = await desk(intakeScript, INTAKE, { open })
    expect((await first.client.listAgents()).agents).toMatchObject([{ id: name, metadata: { hosted: true } }])
    const { id: sessionId } = await first.client.createSession({ agentId: name })
    const run = ({ client }, message) => client.runAgent({ agentId: name, sessionId, message })
    expect((await run(first, 'I am Ana')).output).toContain('"complete":true')
    await first.close()

    const second = await serveGateway(intakeScript, { open })
    expect((await run(second, 'bye')).output).toBe('Bye.')
    expect(await ended(second.client, sessionId)).toMatchObject({ state: { name: 'Ana' }, turns: 2 })
    await expect(run(second, 'hello?')).rejects.toThrow('The call has ended')
  })

  it('ends a quiet call, and posts its results', async () => {
    const api = await business(() => ({}))
    const collect = { ...INTAKE.collect, send_to: `${api.url}/calls` }
    const open = sqlite()
    const first = await desk(intakeScript, { ...INTAKE, collect }, { open, gateway: api.fence })
    const { id: sessionId } = await first.client.createSession({ agentId: name })
    await first.client.runAgent({ agentId: name, sessionId, message: 'I am Ana' })
    await first.close()
    const stores = open()
    await stores.calls.renew([sessionId], Date.now() - 1)
    await stores.close()

    await serveGateway(intakeScript, { open, gateway: api.fence })
    const { body } = await until(() => api.requests[0])
    expect(JSON.parse(body)).toMatchObject({ reason: 'timeout', fields: { name: 'Ana' } })
  })

  it('runs with no session, as a tool and in an eval, and keeps no call of these', async () => {
    const api = await business(() => ({}))
    const collect = { ...INTAKE.collect, send_to: `${api.url}/calls` }
    const suite = defineEvalSuite({
      name: 'intake',
      target: name,
      cases: [{ input: 'I am Ana', expected: '"saved":["name"]' }],
      metrics: [contains()],
    })
    const { client } = await desk(
      intakeScript,
      { ...INTAKE, collect },
      { evals: [suite], gateway: api.fence },
    )
    expect((await client.runAgent({ agentId: name, message: 'I am Ana' })).output).toContain(
      '"complete":true',
    )
    const direct = await client.runTool({ agentId: name, toolName: 'collect', args: { age: 3 } })
    expect(direct.result).toMatchObject({ saved: ['age'] })
    expect((await client.runEval({ evalId: 'intake' })).result.cases).toMatchObject({ passed: 1 })
    expect((await client.listCalls()).calls).toEqual([])
    await expect.poll(async () => (await client.listAppSockets()).apps[0].calls).toBe(0)
    expect(api.requests).toEqual([])
  })

  it('uses the model of its settings before the default one', async () => {
    const providers = [{ id: 'p', createCompletionModel: (modelId) => scriptedModel(modelId, { modelId }) }]
    const studio = await desk(intakeScript, INTAKE, { models: { providers, default: 'p:usual' } })
    const answers = async () => [
      (await studio.client.runAgent({ agentId: name, message: 'hi' })).output,
      await (await chat(studio, { agent: name })).say('hi'),
    ]
    expect(await answers()).toEqual(['usual', 'usual'])
    await studio.client.saveAgentSettings({ name, settings: { model: 'p:chosen' } })
    expect(await answers()).toEqual(['chosen', 'chosen'])
  })

  it('holds an agent in code to its model policy in both envs', async () => {
    const providers = [{ id: 'p', createCompletionModel: (modelId) => scriptedModel(modelId, { modelId }) }]
    const models = { providers, agents: { agent: { allowed: ['p:usual'] } } }
    const studio = await serveGateway('', { targets: [builder('Yes.').build()], models })
    for (const client of [studio.client, studio.production]) {
      const save = (model) => client.saveAgentSettings({ name: 'agent', settings: { model } })
      await expect(save('p:other')).rejects.toMatchObject({ code: 'bad_request' })
      expect((await save('p:usual')).settings.model).toBe('p:usual')
    }
  })

  it('takes calls for an agent in code, through an approval', async () => {
    const refund = spyTool('refund', { approval: true })
    const agent = builder(calling({ name: 'refund' }))
      .tools([refund])
      .build()
    const studio = await serveGateway('', { targets: [agent] })
    const call = await chat(studio, { agent: 'agent' })
    const answer = call.say('refund me')
    const approval = await until(async () => (await studio.client.listApprovals()).approvals[0])
    await reaches(studio.client, approval.runId, 'paused')
    await studio.client.decideApproval({ approvalId: approval.id, approved: true })
    expect(await answer).toBe('refund ran')
  })

  it('is forked with what was collected by then, and the fork posts nothing', async () => {
    const api = await business(() => ({}))
    const collect = { ...INTAKE.collect, send_to: `${api.url}/calls` }
    const studio = await desk(intakeScript, { ...INTAKE, collect }, { gateway: api.fence })
    const { client, requests } = studio
    const call = await chat(studio, { agent: name, from: '+1' })
    await call.say('I am Ana')
    await call.say('I am Bea')
    const runId = call.frames.findLast(({ type }) => type === 'turn.user').data.run
    const fork = await client.forkRun({ runId, message: 'I am Cy' })
    const { sessionId } = await client.getRun({ runId: fork.runId })
    expect(systemOf(requests.at(-2))).toMatch(/dials from \+1[\s\S]*"Ana"/)
    await client.runAgent({ agentId: name, sessionId, message: 'bye' })
    expect((await ended(client, sessionId)).state).toEqual({ name: 'Cy' })
    expect((await client.listDeliveries()).deliveries).toEqual([])
  })

  it("puts a fork's instructions in place of the agent's own, and goes on adding the rest", async () => {
    const studio = await desk()
    const { client, requests } = studio
    await client.saveAgentSettings({ name, settings: { knowledge: 'Open at nine.' } })
    const call = await chat(studio, { agent: name, from: '+1' })
    await call.say('I am Ana')
    const runId = call.frames.findLast(({ type }) => type === 'turn.user').data.run
    const fork = await client.forkRun({ runId, message: 'I am Bob', instructions: 'Greet {{call.from}}.' })
    expect(systemOf(requests.at(-2))).not.toMatch(/dials from|Ana|Bob/)
    expect(systemOf(requests.at(-1))).toMatch(/^Greet \+1\.\s+<rules>.*Open at nine.*"Bob"/s)
    const { sessionId } = await client.getRun({ runId: fork.runId })
    await client.runAgent({ agentId: name, sessionId, message: 'I am Cy' })
    expect(systemOf(requests.at(-1))).toMatch(/^Greet \+1\..*"Cy"/s)
  })

  it('deletes a call with its session', async () => {
    const studio = await desk()
    const call = await chat(studio, { agent: name })
    await call.say('bye')
    await call.closed
    await studio.client.deleteSession({ sessionId: call.id })
    await expect(studio.client.getCall({ callId: call.id })).rejects.toMatchObject({ code: 'not_found' })
    expect(await studio.stores.calls.entries(call.id)).toEqual([])
  })
})
