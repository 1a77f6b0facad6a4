import { createStudioClient } from '@greenroom/studio-client'
import { describe, expect, it } from 'vitest'
import { builder, calling, handModel, spyTool, sqlite, until } from '../harness.ts'
import { business } from './business.ts'
import { chat, connect, ended, INTAKE, intakeScript, serveGateway, systemOf } from './sockets.ts'

const name = 'desk'
const production = { 'greenroom-env': 'production' }
const wordsOf = ({ transcript }) => transcript.slice(1).map(({ text }) => text)

/** Resolves once the server has read all that was sent. */
const flush = ({ socket }) => new Promise((resolve) => socket.once('pong', resolve).ping())

async function desk(script, definition = INTAKE, options = {}) {
  const studio = await serveGateway(script, options)
  await studio.client.createHostedAgent({ name, definition })
  return studio
}

describe('nothing of a call is lost', () => {
  it('when the caller connects again while a tool runs', async () => {
    let answer
    const api = await business(() => new Promise((resolve) => (answer = resolve)))
    const tools = [{ name: 'book', description: 'Books', method: 'POST', url: `${api.url}/book` }]
    const studio = await desk(calling({ name: 'book' }), { ...INTAKE, tools }, { gateway: api.fence })
    const call = await chat(studio, { agent: name })
    call.send({ text: 'book' })
    await until(() => answer)
    const again = await connect(studio, `/v1/chat?agent=${name}&call=${call.id}`)
    expect((await call.closed).code).toBe(1012)
    answer('booked')
    expect((await again.next('turn.agent')).data.text).toBe('booked')
    expect(api.requests).toHaveLength(1)
  })

  it('when the caller speaks during a turn and hangs up', async () => {
    const hand = handModel()
    const studio = await desk(hand.model)
    const call = await chat(studio, { agent: name })
    const cue = '(The caller has said nothing yet. Open the call.) one'
    call.send({ text: cue })
    await hand.call()
    call.send({ text: 'Call me on 555' })
    call.socket.close()
    expect(wordsOf(await ended(studio.client, call.id))).toEqual([cue, 'Call me on 555'])
  })

  it('when the caller speaks during the last turn before a restart', async () => {
    const open = sqlite()
    const hand = handModel()
    const first = await desk(hand.model, INTAKE, { open, drainMs: 8000 })
    const call = await chat(first, { agent: name })
    call.send({ text: 'one' })
    const turn = await hand.call()
    call.send({ text: 'two' })
    await flush(call)
    const closing = first.runtime.close()
    await until(async () =>
      (await (await connect(first, `/v1/chat?agent=none`)).closed).reason.includes('stopping'),
    )
    turn.say('First.')
    turn.finish()
    await closing.then(first.close)

    const second = await serveGateway(intakeScript, { open })
    const again = await chat(second, { agent: name, call: call.id })
    expect(again.frames.flatMap(({ type, data }) => (type === 'agent.delta' ? data.text : [])).join('')).toBe(
      'You said two',
    )
    again.socket.close()
    expect(wordsOf(await ended(second.client, call.id))).toEqual(['one', 'First.', 'two', 'You said two'])
  })

  it('when its last run was stored and its log was not', async () => {
    const open = sqlite()
    const first = await desk(intakeScript, INTAKE, { open })
    const call = await chat(first, { agent: name })
    const { write } = first.stores.calls
    first.stores.calls.write = async (batch) => batch.summary.turns || write(batch)
    await call.say('hi')

    const second = await serveGateway(intakeScript, { open })
    const again = await chat(second, { agent: name, call: call.id })
    expect(second.requests).toEqual([])
    again.socket.close()
    expect(wordsOf(await ended(second.client, call.id))).toEqual(['hi', 'You said hi'])
  })

  it('when it is hung up twice at once, after a restart, with its agent stopped', async () => {
    const api = await business(() => ({}))
    const options = { open: sqlite(), gateway: api.fence }
    const first = await desk(
      intakeScript,
      { ...INTAKE, collect: { ...INTAKE.collect, send_to: api.url } },
      options,
    )
    const call = await chat(first, { agent: name })
    await call.say('I am Ana')
    await first.close()
    const { client } = await serveGateway(intakeScript, options)
    await client.stopHostedApp({ name })
    const outcomes = await Promise.allSettled([1, 2].map(() => client.endCall({ callId: call.id })))
    expect(outcomes.map(({ value, reason }) => value?.ended.reason ?? reason.code).sort()).toEqual([
      'conflict',
      'supervisor_ended',
    ])
    await until(async () => (await client.getCall({ callId: call.id })).delivery?.status === 'delivered')
    expect(JSON.parse(api.requests[0].body).fields).toEqual({ name: 'Ana' })

    await client.deleteSession({ sessionId: call.id })
    expect((await client.listDeliveries()).deliveries).toEqual([])
  })

  it('when its agent is stopped and started in production', async () => {
    const studio = await desk(intakeScript)
    await studio.client.deployHostedAgent({ name })
    const call = await chat(studio, { agent: name }, production)
    await studio.production.stopHostedApp({ name })
    await studio.production.startHostedApp({ name })
    await call.say('hi')
    expect(studio.requests[0].toolNames).toContain('end_call')
  })
})

describe('an agent in code, in production', () => {
  it('keeps its name, its own tools and its settings through an approval, and its calls from a sandbox key', async () => {
    const requests = []
    const script = (request) => requests.push(request) && calling({ name: 'search' })(request)
    const agent = builder(script)
      .tools([spyTool('search', { approval: true })])
      .build()
    const studio = await serveGateway('', { targets: [agent] })
    const { client, baseUrl } = studio
    const settings = { knowledge: 'We open at nine.', documents: [{ name: 'a', text: 'b' }] }
    await studio.production.saveAgentSettings({ name: 'agent', settings })
    const app = await connect(studio, '/v1/apps', production)
    app.send({ type: 'agent.register', agent: 'agent' })
    expect((await app.next('error')).data.message).toMatch(/agent in code/)

    const call = await chat(studio, { agent: 'agent' }, production)
    const answer = call.say('find')
    const approval = await until(async () => (await client.listApprovals()).approvals[0])
    await client.decideApproval({ approvalId: approval.id, approved: true })
    expect(await answer).toBe('search ran')
    expect(systemOf(requests[1])).toContain('We open at nine.')

    const reads = ['sandbox', 'production'].map(async (env) => {
      const { key: token } = await client.createKey({ name: env, env, scopes: ['talk', 'calls'] })
      return createStudioClient({ baseUrl, token })
        .getSession({ sessionId: call.id })
        .then(
          ({ id }) => id,
          ({ code }) => code,
        )
    })
    expect(await Promise.all(reads)).toEqual(['not_found', call.id])
  })
})
