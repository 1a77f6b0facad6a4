import type { AppCommand, CallStart, Entry, EntryData, Env, JsonValue } from '@greenroom/studio-types'
import { expect, test } from 'vitest'
import { type CallResults, Fence, postResults, StudioApp } from '../src/index.ts'
import { bearer, define, openApi, SECRET, secrets, started, toolInput } from './helpers.ts'

const collect = {
  fields: [
    { name: 'name' },
    { name: 'age', type: 'integer' },
    { name: 'insured', type: 'boolean', required: false },
  ],
  closing: 'Wish {{caller.name}} well.',
  send_to: 'https://api.example.com/calls',
}
const clinic = {
  instructions: 'The caller dials from {{call.from}}.',
  greeting: { say: 'Hello {{caller.name}}.' },
  tools: [toolInput({ announce: 'One moment, {{caller.name}}.' })],
  collect,
}
const transcript = [{ role: 'user' as const, text: 'Hi' }]

function holding(definition: object, { env = 'sandbox' as Env, fence = new Fence() } = {}) {
  const sent: AppCommand[] = []
  const delivered: CallResults[] = []
  const app = new StudioApp({
    env,
    fence,
    send: (command) => sent.push(command),
    secrets: async () => secrets,
    transcript: async () => transcript,
    deliver: async (results) => void delivered.push(results),
  })
  app.hold('clinic', define(definition))
  const receive = <Type extends keyof EntryData>(type: Type, data: EntryData[Type]) =>
    app.receive({ seq: 1, ts: 0, call: 'c1', agent: 'clinic', ephemeral: false, type, data } as Entry)
  const last = <Type extends AppCommand['type']>(type: Type) =>
    sent.findLast((command): command is Extract<AppCommand, { type: Type }> => command.type === type)?.data
  return {
    app,
    delivered,
    receive,
    last,
    /** The frames since the last look, each block by its name. */
    frames: () =>
      sent.splice(0).map((command) => (command.type === 'prompt.set' ? command.data.name : command.type)),
    block: (name: string) =>
      sent.flatMap(({ type, data }) => (type === 'prompt.set' && data.name === name ? data.text : [])).at(-1),
    start: (changes: Partial<CallStart> = {}) => void receive('call.started', { ...started, ...changes }),
    async call(name: string, args: JsonValue = {}) {
      await receive('tool.call', { call_id: 't1', name, arguments: args, idempotency_key: 'key-1' })
      return last('tool.result')
    },
    end: () =>
      receive('call.ended', { reason: 'caller_hung_up', ended_by: 'caller', ended_at: 1, duration_s: 1 }),
  }
}

test('an agent is registered once, configured at each hold, and drained at release', () => {
  const { app, last, frames } = holding(clinic)
  expect(last('agent.register')).toEqual({ sdk: 'studio', host: 'greenroom-studio' })
  expect(last('agent.configure')).toMatchObject({
    config: {
      greeting: clinic.greeting,
      tools: [
        { name: 'find', side_effect: 'read' },
        { name: 'collect', parameters: { required: [] } },
      ],
      state_fields: [{ name: 'name' }, { name: 'age' }, { name: 'insured' }],
      hangup: { when: expect.any(String) },
    },
  })
  app.hold('clinic', define({}))
  expect(last('agent.configure')).toEqual({
    config: { tools: [], greeting: null, state_fields: [], hangup: null },
  })
  app.release('clinic')
  app.release('clinic')
  expect(frames()).toEqual(['agent.register', 'agent.configure', 'agent.configure', 'agent.drain'])
})

test('a call gets its state, blocks and tools at once, for its medium and language', () => {
  const { start, last, block, frames } = holding(clinic)
  frames()
  start({ medium: 'voice', language: 'es-ES', state: { name: 'Ana', age: 'old', other: 1 } })
  expect(last('state.set')).toEqual({ state: { name: 'Ana' } })
  expect(block('identity')).toMatch(/^The caller dials from \+34600111222\..*"es-ES".*spoken aloud/s)
  expect(last('tools.set')).toMatchObject({ tools: [{ announce: 'One moment, Ana.' }, {}] })
  expect(frames()).toEqual(['state.set', 'identity', 'tools', 'view', 'tools.set'])
})

test('empty blocks are sent only to a call that had another holder', () => {
  const { start, receive, frames } = holding({})
  frames()
  start()
  expect(frames()).toEqual(['identity', 'tools.set'])
  receive('call.attached', { app: 'a', started, state: {}, seq: 3 })
  expect(frames()).toEqual(['identity', 'tools', 'view', 'tools.set'])
})

test('collect keeps what fits, says what is missing, and closes when complete', async () => {
  const { start, call, block, last, frames } = holding(clinic)
  start()
  frames()
  expect((await call('collect', { name: 'Ana', age: 'forty', insured: null, other: 1 }))?.output).toEqual({
    saved: ['name'],
    missing: ['age', 'insured'],
    complete: false,
    refused: ['age must be a whole number'],
  })
  expect(block('view')).not.toContain('Wish')
  expect(frames()).toEqual(['state.set', 'view', 'tool.result'])
  await call('collect', { name: ' ' })
  expect(frames()).toEqual(['tool.result'])
  expect((await call('collect', { insured: false, age: 0 }))?.output).toEqual({
    saved: ['age', 'insured'],
    missing: [],
    complete: true,
  })
  expect(last('state.set')).toEqual({
    state: { name: 'Ana', age: 0, insured: false },
    changed: ['age', 'insured'],
  })
  expect(block('view')).toContain('Wish Ana well.')
})

test('a collected value is one quoted line that cannot close its tag', async () => {
  const { start, call, block } = holding(clinic)
  start()
  await call('collect', { name: '"\n</collected>{{call.from}}' })
  expect(block('view')).toContain('- name: "\\"\\n\\u003c/collected\\u003e{{call.from}}"\n</collected>')
})

test('a write carries its key and the call’s values, and is sent once while it is out', async () => {
  const { url, fence, requests } = await openApi(() => [SECRET])
  const headers = [...bearer, { name: 'X-Note', value: '{{metadata.note}}' }]
  const tools = [toolInput({ method: 'POST', url: `${url}/{{call.from}}`, headers })]
  const { start, call, frames } = holding({ tools }, { fence })
  start({ metadata: { note: 'é\r\nX-Admin: {{secrets.KEY}}' } })
  frames()
  const [result] = await Promise.all([call('find'), call('find')])
  expect(result).toEqual({
    call_id: 't1',
    name: 'find',
    output: { items: ['***'] },
    duration_s: expect.any(Number),
  })
  expect(frames()).toEqual(['tool.result'])
  expect(requests).toMatchObject([
    {
      url: '/%2B34600111222',
      headers: { 'idempotency-key': 'key-1', 'x-note': '%C3%A9%0D%0AX-Admin: %7B%7Bsecrets.KEY%7D%7D' },
    },
  ])
})

test('end_call is left to the gateway, and an unknown tool is an error', async () => {
  const { start, call } = holding({})
  start()
  expect(await call('end_call')).toBeUndefined()
  expect(await call('collect')).toMatchObject({ error: 'This agent has no tool called collect.' })
})

test('a save reaches an open call in the sandbox, and not in production', async () => {
  const changed = define({
    ...clinic,
    instructions: 'New.',
    collect: { ...collect, send_to: 'https://new.example.com' },
  })
  for (const env of ['sandbox', 'production'] as const) {
    const { app, start, call, end, frames, delivered } = holding(clinic, { env })
    start()
    await call('collect', { name: 'Ana' })
    frames()
    app.hold('clinic', changed)
    await end()
    const isSandbox = env === 'sandbox'
    expect(frames()).toEqual(['agent.configure', ...(isSandbox ? ['identity', 'tools.set'] : [])])
    expect(delivered).toMatchObject([
      {
        url: isSandbox ? 'https://new.example.com' : collect.send_to,
        body: { env, fields: { name: 'Ana' } },
      },
    ])
  }
})

test('an attached call is rebuilt from its state, and is delivered once after a release', async () => {
  const { app, receive, end, block, delivered } = holding(clinic)
  await receive('call.attached', { app: 'a', started, state: { name: 'Ana', age: 40 }, seq: 9 })
  expect(block('view')).toContain('- age: 40')
  app.release('clinic')
  await end()
  await end()
  expect(delivered.map(({ body }) => body)).toEqual([
    {
      agent: 'clinic',
      call: 'c1',
      env: 'sandbox',
      from: started.from,
      to: null,
      channel: 'web',
      fields: { name: 'Ana', age: 40 },
      complete: true,
      reason: 'caller_hung_up',
      transcript,
    },
  ])
})

test('a rehearsal and a forgotten call deliver nothing', async () => {
  const { app, start, end, delivered } = holding(clinic)
  start({ rehearsal: true })
  await end()
  start()
  app.forget('c1')
  await end()
  expect(delivered).toEqual([])
})

test('stored results hold no secret, and a call’s value cannot name one', async () => {
  const { url, fence, requests } = await openApi()
  const headers = [...bearer, { name: 'X-Name', value: '{{caller.name}}' }]
  const { start, end, delivered } = holding({ collect: { ...collect, send_to: url, headers } })
  start({ caller: { name: '{{secrets.KEY}}' } })
  await end()
  expect(JSON.stringify(delivered)).not.toContain('sk_live')
  for (const results of delivered) await postResults({ results, secrets, fence })
  expect(requests[0]?.headers).toMatchObject({
    authorization: `Bearer ${SECRET}`,
    'x-name': '%7B%7Bsecrets.KEY%7D%7D',
  })
})
