import { describe, expect, it } from 'vitest'
import { builder, calling } from '../harness.ts'
import { chat, connect, ended, serveGateway, systemOf } from './sockets.ts'

const agent = 'shop'
const book = { name: 'book', description: 'Books', parameters: { type: 'object' }, side_effect: 'write' }

/** An outside app, as little as one can be. */
async function app(studio, identity, register = {}) {
  const socket = await connect(studio, '/v1/apps')
  const send = (type, call, data) => socket.send({ type, agent, call, data })
  socket.socket.on('message', (text) => {
    const { type, call } = JSON.parse(text)
    if (type !== 'call.started' && type !== 'call.attached') return
    send('prompt.set', call, { name: 'identity', text: identity })
    send('tools.set', call, { tools: [book] })
  })
  send('agent.register', null, { sdk: 'test', host: identity, ...register })
  send('agent.configure', null, { config: { tools: [book], greeting: { say: `${identity} here.` } } })
  await socket.next('agent.configured')
  return { ...socket, command: send }
}

describe('an outside app', () => {
  it('serves an agent and its tools, and is listed until it leaves', async () => {
    const studio = await serveGateway(calling({ name: 'book', args: { at: 9 } }))
    const one = await app(studio, 'One')
    expect((await studio.client.listAppSockets()).apps).toMatchObject([
      { process: 'One', sdk: 'test', agents: [agent] },
    ])
    const call = await chat(studio, { agent, metadata: '{"page":"home"}' })
    expect((await one.next('call.started')).data.metadata).toEqual({ page: 'home' })

    for (const [result, reads] of [
      [{ output: [1] }, '{"items":[1]}'],
      [{ output: 1, summary: 'Booked.' }, 'Booked.'],
      [{ summary: 'Booked.', error: 'Full.' }, 'ToolCallError: Full.'],
    ]) {
      const answer = call.say('book')
      const { data } = await one.next('tool.call')
      expect(data.arguments).toEqual({ at: 9 })
      one.command('tool.result', call.id, { call_id: data.call_id, ...result })
      expect(await answer).toBe(reads)
    }
    expect(systemOf(studio.requests[0])).toBe('One')

    one.command('call.hangup', call.id, {})
    expect((await one.next('call.ended')).data.reason).toBe('agent_hung_up')
    one.socket.close()
    await expect.poll(async () => (await studio.client.listAgents()).agents).toEqual([])
  })

  it('loses new calls to the newest holder, and hands on an open one with its unanswered tool call', async () => {
    const studio = await serveGateway(calling({ name: 'book' }))
    const one = await app(studio, 'One')
    const call = await chat(studio, { agent })
    const two = await app(studio, 'Two')
    await app(studio, 'Reluctant', { takes_unclaimed: false })
    expect((await chat(studio, { agent })).frames.find(({ type }) => type === 'turn.agent').data.text).toBe(
      'Two here.',
    )

    one.command('state.set', call.id, { state: { step: 2 } })
    const answer = call.say('book')
    const first = await one.next('tool.call')
    one.socket.terminate()
    expect(await two.next('call.attached')).toMatchObject({ call: call.id, data: { state: { step: 2 } } })
    const { data } = await two.next('tool.call')
    expect(data.idempotency_key).toBe(first.data.idempotency_key)
    two.command('tool.result', call.id, { call_id: data.call_id, output: 'once' })
    two.command('tool.result', call.id, { call_id: data.call_id, output: 'twice' })
    expect(await answer).toBe('once')
    expect(systemOf(studio.requests.at(-1))).toBe('Two')

    call.socket.close()
    const { entries } = await ended(studio.client, call.id)
    expect(entries.filter(({ type }) => /^tool\./.test(type))).toHaveLength(2)
  })

  it('parks its calls when it drains, until another comes', async () => {
    const studio = await serveGateway('Yes.')
    const one = await app(studio, 'One')
    const call = await chat(studio, { agent })
    one.command('agent.drain', null, {})
    expect((await one.next('agent.draining')).data).toMatchObject({ handed: 0, parked: 1 })
    const answer = call.say('Anyone?')
    await app(studio, 'Two')
    expect(await answer).toBe('Yes.')
    expect((await one.next('call.detached')).call).toBe(call.id)
  })

  it('gives its parked calls the tools that it configures after it has registered again', async () => {
    const studio = await serveGateway('Yes.')
    const one = await app(studio, 'One')
    const call = await chat(studio, { agent })
    one.command('agent.drain', null, {})
    await one.next('agent.draining')
    const two = await connect(studio, '/v1/apps')
    const configure = (config) => {
      two.send({ type: 'agent.configure', agent, data: { config } })
      return two.next('agent.configured')
    }
    two.send({ type: 'agent.register', agent })
    await two.next('call.attached')
    await configure({ tools: [book], hangup: { when: 'done' } })
    await call.say('Anyone?')
    expect(studio.requests.at(-1).toolNames).toEqual(['current_date', 'end_call', 'book'])

    two.send({ type: 'tools.set', agent, call: call.id, data: { tools: [] } })
    await configure({ tools: [book] })
    await call.say('And now?')
    expect(studio.requests.at(-1).toolNames).toEqual(['current_date', 'end_call'])
  })

  it('has the model told when a tool gives no answer in time', async () => {
    const studio = await serveGateway(calling({ name: 'book' }))
    const one = await app(studio, 'One')
    const call = await chat(studio, { agent })
    one.command('tools.set', call.id, { tools: [{ ...book, timeout_s: 0.01 }] })
    await call.next(({ type }) => type === 'tools.changed')
    expect(await call.say('book')).toMatch(/^ToolCallError: .*book/)
  })

  it('is refused a name that is taken, a bad command and a call that is not its own, and stays connected', async () => {
    const studio = await serveGateway('Yes.', { targets: [builder('', 'coded').build()] })
    await studio.client.createHostedAgent({ name: 'hosted' })
    const call = await chat(studio, { agent: 'hosted' })
    const one = await app(studio, 'One')
    for (const [frame, message] of [
      [{ type: 'agent.register', agent: 'hosted' }, /no-code agent/],
      [{ type: 'agent.register', agent: 'coded' }, /agent in code/],
      [{ type: 'agent.register', agent: 'hosted@production' }, /lower-case/],
      [{ type: 'agent.configure', agent: 'hosted', data: { config: {} } }, /not registered/],
      [
        { type: 'agent.configure', agent, data: { config: { tools: [{ ...book, name: 'end_call' }] } } },
        /own tools/,
      ],
      [{ type: 'state.set', agent, call: call.id, data: { state: {} } }, /holds no call/],
      [{ type: 'state.set', agent, data: { state: 1 } }, /state/],
      [{ type: 'constructor' }, /type must be/],
    ]) {
      one.send({ ...frame, id: 'x' })
      expect((await one.next('error')).data).toMatchObject({
        id: 'x',
        message: expect.stringMatching(message),
      })
    }
    await expect(studio.client.createHostedAgent({ name: agent })).rejects.toMatchObject({ code: 'conflict' })
    one.send({ type: 'ping' })
    await one.next('pong')
  })
})
