import { Agent } from '@greenroom/agent-core'
import { callOfRun } from '@greenroom/agent-nocode'
import { describe, expect, it } from 'vitest'
import { builder, handModel, spyTool, sqlite, until } from '../harness.ts'
import { business } from './business.ts'
import { CALLER, NUMBER, openRelay, relay, routeNumber, webhook } from './carrier.ts'
import { ended, INTAKE, intakeScript, serveGateway, systemOf } from './sockets.ts'

const name = 'desk'
const GREETED = { ...INTAKE, greeting: { say: 'Good morning, how can I help?' } }

async function phone(script = intakeScript, definition = GREETED, options = {}) {
  const studio = await serveGateway(script, options)
  await studio.client.createHostedAgent({ name, definition })
  const path = await routeNumber(studio.client, name)
  const ring = async (from) => relay(studio, await webhook(studio, path), from)
  return { ...studio, path, ring }
}

const texts = ({ prompt }) => prompt.slice(4).map(({ content }) => content.map(({ text }) => text).join(''))

/** A model that makes `calls` when it is told to book, and keeps its requests. */
function booking(calls) {
  const seen = []
  const script = (request) => {
    seen.push(request)
    if (request.prompt !== 'book') return 'Yes.'
    return request.step ? { text: 'Never heard.', delayMs: 50 } : { text: 'Booking now.', calls }
  }
  return { script, seen }
}

describe('numbers', () => {
  it('are taken as people write them, for one env, with an agent and a token', async () => {
    const { client, production } = await phone()
    const { numbers } = await client.routeNumber({ number: '+1 (415) 555-0100', agent: name, label: 'Front' })
    expect(numbers).toEqual([{ number: NUMBER, agent: name, label: 'Front', secret: 'TWILIO_AUTH_TOKEN' }])
    for (const number of ['4155550100', '+44 (0) 20 7946 0000'])
      await expect(client.routeNumber({ number, agent: name })).rejects.toThrow('plus sign')
    await expect(production.routeNumber({ number: NUMBER, agent: name })).rejects.toThrow('No agent named')
    await client.deployHostedAgent({ name })
    await expect(production.routeNumber({ number: NUMBER, agent: name })).rejects.toThrow('Set the secret')
    await expect(routeNumber(production, name)).rejects.toThrow('routed in sandbox')
    expect((await client.removeNumber({ number: NUMBER })).numbers).toEqual([])
    expect(await routeNumber(production, name)).toBe('/v1/phone/default/production/voice')
  })
})

describe('the webhook', () => {
  it("answers with the agent's voice, language and words, as text", async () => {
    const studio = await phone()
    const heard = ['Clínica "Norte"', '<Hangup/> & co', 'a,b\u0007']
    const settings = {
      language: 'es-ES',
      voice: { provider: 'Google', name: "x'/><Dial>" },
      lexicon: { said: [], heard },
    }
    await studio.client.saveAgentSettings({ name, settings })
    const { Connect } = await webhook(studio, studio.path)
    expect(Connect.ConversationRelay).toMatchObject({
      url: expect.stringMatching(/^wss:\/\/studio.example.com\/v1\/phone\/default\/sandbox\/relay\//),
      language: 'es-ES',
      ttsProvider: 'Google',
      voice: "x'/><Dial>",
      hints: 'Clínica "Norte",<Hangup/> & co,a b',
    })
    await studio.client.stopHostedApp({ name })
    expect(await webhook(studio, studio.path)).toMatchObject({ Reject: { reason: 'busy' } })
    expect((await studio.client.listNumbers()).numbers[0].problem).toMatch(/No agent/)
  })

  it('and the relay refuse what the carrier has not signed, and the rest stays closed', async () => {
    const studio = await phone()
    const { path } = studio
    for (const signed of [
      { token: '' },
      { token: 'other' },
      { form: { From: '+1' } },
      { url: `https://x.example${path}` },
    ])
      expect(await webhook(studio, path, {}, signed)).toEqual({ status: 403 })
    expect(await webhook(studio, path, { To: '+14155550111' })).toEqual({ status: 403 })
    expect(await webhook(studio, path.replace('sandbox', 'production'))).toEqual({ status: 403 })
    expect(await webhook(studio, '/v1/studio/agents')).toEqual({ status: 403 })
    expect((await webhook(studio, path, {}, { url: `https://studio.example.com:443${path}` })).status).toBe(
      200,
    )

    const [one, two] = (await Promise.all([webhook(studio, path), webhook(studio, path)])).map(
      ({ Connect }) => Connect.ConversationRelay.url,
    )
    for (const signing of [[''], ['other'], [undefined, two]])
      await expect(openRelay(studio, one, ...signing)).rejects.toThrow('403')
    expect(studio.requests).toEqual([])
    expect((await studio.client.listCalls()).calls).toEqual([])
  })
})

describe('a phone call', () => {
  it('greets, announces a tool, spells words, takes digits and ends after the goodbye', async () => {
    const api = await business(() => 'ok')
    const tools = [
      { name: 'look', description: 'Looks', url: `${api.url}/look`, announce: 'One moment, SQL.' },
    ]
    const script = (request) => {
      if (request.prompt !== 'look') return intakeScript(request)
      return request.step ? { text: ['Your S', 'Q', 'L is', ' MySQL', '.'] } : { calls: [{ name: 'look' }] }
    }
    const studio = await phone(script, { ...GREETED, tools }, { gateway: api.fence })
    const lexicon = { said: [{ word: 'sql', spoken: 'sequel' }], heard: [] }
    await studio.client.saveAgentSettings({ name, settings: { lexicon } })
    const call = await studio.ring()
    expect(await call.utterance()).toBe('Good morning, how can I help?')
    call.send({ type: 'prompt', voicePrompt: 'loo', last: false })
    call.send({ type: 'agentSpeaking' })
    call.say('look')
    expect(await call.utterance()).toBe('One moment, sequel.')
    expect(await call.utterance()).toBe('Your sequel is MySQL.')
    expect(systemOf(studio.requests[0])).toContain(CALLER)
    for (const digit of '42#') call.send({ type: 'dtmf', digit })
    expect(await call.utterance()).toBe('You said (The caller pressed 42# on the keypad.)')
    call.interrupt('You said the caller pressed 42 on the keypad')
    call.say('bye')
    expect(await call.utterance()).toBe('Bye.')
    await call.next('end')
    const { transcript, started } = await ended(studio.client, call.id)
    expect(started).toMatchObject({ channel: 'phone', medium: 'voice', from: CALLER, to: NUMBER })
    expect(transcript[2].text).toBe('Your SQL is MySQL.')
    expect(await webhook(studio, call.action, { CallStatus: 'in-progress' })).toMatchObject({ Hangup: '' })
  })

  it('keeps only what was heard, of a greeting, an answer under way and a finished one', async () => {
    const hand = handModel()
    const studio = await phone(hand.model)
    const call = await studio.ring()
    await call.utterance()
    call.interrupt('Good morning')
    call.say('one')
    const first = await hand.call(0)
    first.say('We open at nine')
    first.say(' and close at five.')
    await call.next(({ token }) => token?.includes('five'))
    call.interrupt('We open at')
    await until(() => first.signal.aborted)
    call.say('two')
    const second = await hand.call(1)
    second.say('Parking is free, always.')
    second.finish()
    expect(await call.utterance()).toBe('Parking is free, always.')
    call.interrupt('parking is free')
    call.say('three')

    const heard = ['Good morning,', 'one', 'We open at', 'two', 'Parking is free,', 'three']
    expect(texts(await hand.call(2))).toEqual(heard)
    call.socket.terminate()
    expect((await ended(studio.client, call.id)).transcript.map(({ text }) => text)).toEqual(heard)
    expect(JSON.stringify(await studio.client.getSession({ sessionId: call.id }))).not.toMatch(/nine|always/)
  })

  it('drops an answer that was queued behind the one that the caller cut into', async () => {
    const studio = await phone(
      ({ prompt }) =>
        prompt === 'one' ? 'We open at nine, and the fee is fifty euros.' : 'Parking is free.',
      { ...INTAKE, greeting: null },
    )
    const call = await studio.ring()
    for (const words of ['one', 'two']) {
      call.say(words)
      await call.utterance()
    }
    call.interrupt('We open at nine')
    call.say('three')
    await call.utterance()
    expect(studio.requests[2].messages.slice(4).map(({ text }) => text)).toEqual([
      'one',
      'We open at nine,',
      'two',
      'three',
    ])
  })

  it('lets a running tool of an agent in code finish when the caller cuts in', async () => {
    let finish
    const book = spyTool('book', { execute: () => new Promise((resolve) => (finish = resolve)) })
    const { script, seen } = booking([{ name: 'book' }])
    const studio = await serveGateway('', {
      targets: [builder(script).instructions('Be brief.').tools([book]).build()],
    })
    const call = await relay(studio, await webhook(studio, await routeNumber(studio.client, 'agent')))
    call.say('book')
    await call.utterance()
    await until(() => finish)
    call.interrupt('Booking')
    call.say('done?')
    call.socket.ping()
    await new Promise((resolve) => call.socket.once('pong', resolve))
    finish('booked')
    expect(await call.utterance()).toBe('Yes.')
    expect(
      seen
        .at(-1)
        .messages.slice(-4)
        .map(({ text }) => text),
    ).toEqual(['book', 'Booking', 'booked', 'done?'])
    expect(systemOf(seen[0])).toMatch(/^Be brief\.[\s\S]*read aloud/)
    expect(seen[0].toolNames).toContain('end_call')
  })

  it('has an agent that is made for each run, as an exported one is, know the call and end it', async () => {
    const seen = []
    const script = (request) => seen.push(request) && intakeScript(request)
    const agentFor = ({ from, medium }) =>
      builder(script)
        .instructions(`${from} by ${medium}.`)
        .tools([spyTool('book')])
        .build()
    const agent = new Agent({
      ...builder('').build().config,
      forRun: async ({ options }) => agentFor(callOfRun(options?.metadata)),
    })
    const studio = await serveGateway('', { targets: [agent] })
    await studio.client.saveAgentSettings({ name: 'agent', settings: { knowledge: 'We open at nine.' } })
    const call = await relay(studio, await webhook(studio, await routeNumber(studio.client, 'agent')))
    call.say('bye')
    expect(await call.utterance()).toBe('Bye.')
    expect(seen[0].toolNames).toEqual(['current_date', 'end_call', 'book'])
    expect(systemOf(seen[0])).toMatch(/^\+14155550199 by voice\.[\s\S]*read aloud[\s\S]*at nine/)
    expect((await ended(studio.client, call.id)).ended.reason).toBe('agent_hung_up')
  })

  it("speaks and logs a guardrail's refusal, as far as it was heard", async () => {
    const check = ({ text }, { allow, block }) =>
      text === 'secret' ? block({ message: 'Not that, sorry.' }) : allow()
    const agent = builder('Yes.')
      .guardrails({ id: 'watch', mode: 'observe', input: [{ id: 'all', check: (_, { block }) => block() }] })
      .guardrails({ id: 'topics', input: [{ id: 'secrets', check }] })
    const studio = await serveGateway('', { targets: [agent.build()] })
    const call = await relay(studio, await webhook(studio, await routeNumber(studio.client, 'agent')))
    call.say('secret')
    expect(await call.utterance()).toBe('Not that, sorry.')
    call.interrupt('Not that')
    call.say('hello')
    expect(await call.utterance()).toBe('Yes.')
    call.socket.close()
    const { entries, title } = await ended(studio.client, call.id)
    expect(title).toBe('hello')
    const said = entries.flatMap(({ type, data }) => (type === 'turn.agent' ? data.text : []))
    expect(said).toEqual(['Not that, sorry.', 'Not that,', 'Yes.'])
  })

  it('lets the second tool of a reply finish too, once it has started', async () => {
    const finishers = []
    const book = spyTool('book', { execute: () => new Promise((resolve) => finishers.push(resolve)) })
    const { script, seen } = booking([{ name: 'book' }, { name: 'book' }])
    const studio = await serveGateway('', { targets: [builder(script).tools([book]).build()] })
    const call = await relay(studio, await webhook(studio, await routeNumber(studio.client, 'agent')))
    call.say('book')
    await call.utterance()
    await until(() => finishers[0])
    call.interrupt('Booking')
    call.say('done?')
    call.socket.ping()
    await new Promise((resolve) => call.socket.once('pong', resolve))
    finishers[0]('one')
    await until(() => finishers[1])
    // Long enough for a cancel to land.
    setTimeout(finishers[1], 100, 'two')
    expect(await call.utterance()).toBe('Yes.')
    const results = seen.at(-1).messages.filter(({ role }) => role === 'tool')
    expect(results.map(({ text }) => text).join('')).toMatch(/onetwo$/)
  })

  it('posts its results when the socket drops, and counts no withheld number as a contact', async () => {
    const api = await business(() => ({}))
    const collect = { ...INTAKE.collect, send_to: `${api.url}/calls` }
    const studio = await phone(intakeScript, { ...INTAKE, greeting: null, collect }, { gateway: api.fence })
    const call = await studio.ring('+266696687')
    call.say('I am Ana')
    await call.utterance()
    call.socket.terminate()
    const { body } = await until(() => api.requests[0])
    expect(JSON.parse(body)).toMatchObject({ fields: { name: 'Ana' }, from: null, channel: 'phone' })
  })

  it('is connected again when its gateway has stopped', async () => {
    const open = sqlite()
    const first = await phone(() => 'Ok', { ...INTAKE, greeting: null }, { open })
    const call = await first.ring()
    call.say('one')
    await call.utterance()
    await first.close()
    await call.next('end')

    const second = await serveGateway('Still here.', { open })
    const again = await relay(second, await webhook(second, call.action, { CallStatus: 'in-progress' }))
    again.say('two')
    expect(await again.utterance()).toBe('Still here.')
    expect(second.requests[0].messages.slice(-3).map(({ text }) => text)).toEqual(['one', 'Ok', 'two'])
    await webhook(second, call.action, { CallStatus: 'completed' })
    expect((await ended(second.client, call.id)).turns).toBe(2)
  })

  it('closes only the socket that sends a bad frame', async () => {
    const studio = await phone(intakeScript, { ...INTAKE, greeting: null })
    const good = await studio.ring()
    const frames = [
      '{',
      '{"type":"prompt"}',
      '{"type":"dtmf","digit":"12"}',
      '{"type":"interrupt"}',
      'x'.repeat(2 ** 21),
    ]
    for (const frame of frames) {
      const bad = await studio.ring()
      bad.socket.send(frame)
      expect((await bad.closed).code).toBe(frame.length > 100 ? 1009 : 1008)
    }
    const early = await openRelay(studio, (await webhook(studio, studio.path)).Connect.ConversationRelay.url)
    early.send({ type: 'prompt', voicePrompt: 'hi' })
    expect((await early.closed).reason).toMatch(/setup/)
    good.say('hi')
    expect(await good.utterance()).toBe('You said hi')
  })
})
