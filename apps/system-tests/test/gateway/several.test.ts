import { describe, expect, it } from 'vitest'
import { databases, handModel, postgres, until } from '../harness.ts'
import { business } from './business.ts'
import { chat, connect, ended, INTAKE, intakeScript, serveGateway, systemOf } from './sockets.ts'

const name = 'desk'

async function gateways(scripts = [intakeScript, intakeScript], options = {}) {
  const open = postgres()
  const api = await business(() => ({}))
  const [a, b] = await Promise.all(
    scripts.map((script) => serveGateway(script, { open, gateway: api.fence, ...options })),
  )
  const definition = { ...INTAKE, collect: { ...INTAKE.collect, send_to: `${api.url}/calls` } }
  await a.client.createHostedAgent({ name, definition })
  await until(async () => (await b.client.listAgents()).agents.length)
  return { a, b, api, definition }
}

describe.skipIf(!databases.some(([kind]) => kind === 'postgres'))('two gateways on PostgreSQL', () => {
  it("each hold every agent, and hear of the other's changes", async () => {
    const { a, b, definition } = await gateways()
    const call = await chat(b, { agent: name })
    await a.client.saveHostedAgent({ name, definition: { ...definition, instructions: 'Changed.' } })
    await call.next('prompt.changed')
    await call.say('hi')
    expect(systemOf(b.requests[0])).toMatch(/^Changed/)
    await a.client.stopHostedApp({ name })
    await until(async () => !(await b.client.listAgents()).agents.length)
  })

  it('take turns at the runs of one session, and post its results once', async () => {
    const { a, b, api } = await gateways()
    const { id: sessionId } = await a.client.createSession({ agentId: name })
    for (const [index, message] of ['I am Ana', 'I am Bea', 'hi', 'bye'].entries())
      await [a, b][index % 2].client.runAgent({ agentId: name, sessionId, message })
    expect(systemOf(a.requests.at(-1))).toContain('Bea')
    await until(async () => (await a.client.getCall({ callId: sessionId })).delivery?.status === 'delivered')
    expect(api.requests).toHaveLength(1)
    expect(JSON.parse(api.requests[0].body).transcript).toHaveLength(8)
  })

  it('move a call when its caller connects to the other, and end one that the other has', async () => {
    const { a, b, api } = await gateways()
    const call = await chat(a, { agent: name })
    await call.say('I am Ana')
    await until(async () => (await b.client.getCall({ callId: call.id })).transcript.length === 3)
    const moved = await chat(b, { agent: name, call: call.id })
    expect((await call.closed).code).toBe(1012)
    expect(await moved.say('hi')).toBe('You said hi')
    expect(api.requests).toEqual([])

    await a.client.endCall({ callId: call.id })
    expect((await moved.closed).code).toBe(1000)
    expect((await (await connect(b, `/v1/chat?agent=${name}&call=${call.id}`)).closed).reason).toMatch(
      /has ended/,
    )
    expect(JSON.parse((await until(() => api.requests[0])).body).fields).toEqual({ name: 'Ana' })
  })

  it('finish the turn of one that stopped in the middle of it', async () => {
    const hand = handModel()
    const { a, b } = await gateways([hand.model, intakeScript])
    const call = await chat(a, { agent: name })
    call.send({ text: 'hi' })
    await hand.call(0)
    await call.next('turn.user')
    await a.close()
    expect((await call.closed).code).toBe(1012)
    const moved = await chat(b, { agent: name, call: call.id })
    moved.socket.close()
    const { transcript } = await ended(b.client, call.id)
    expect(transcript.slice(1).map(({ text }) => text)).toEqual(['hi', 'You said hi'])
  })

  it('let a turn finish before a drain hands the call on', async () => {
    const hand = handModel()
    const { a, b } = await gateways([hand.model, intakeScript], { drainMs: 8000 })
    const call = await chat(a, { agent: name })
    call.send({ text: 'hi' })
    const turn = await hand.call(0)
    const closing = a.close()
    turn.say('Whole.')
    turn.finish()
    await closing
    expect((await call.closed).code).toBe(1012)
    expect((await b.client.getCall({ callId: call.id })).transcript.at(-1).text).toBe('Whole.')
  })
})
