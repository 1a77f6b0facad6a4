import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkDefinition, fill, secretsOf, starterDefinition } from '../src/index.ts'
import { bearer, check, define, started, toolInput } from './helpers.ts'

const manual = readFileSync(new URL('../../../docs/no-code.md', import.meta.url), 'utf8')
const example = JSON.parse(/```json\n(.*?)```/s.exec(manual)?.[1] ?? '')
const checkExample = (input: unknown) => checkDefinition(input, { env: 'sandbox', secrets: ['AGENDA_KEY'] })

test("the manual's example and the starter are accepted, and a checked definition checks as itself", () => {
  const { definition, problems } = checkExample(example)
  expect(problems).toEqual([])
  expect(definition).toMatchObject(example)
  expect(checkExample(definition).definition).toEqual(definition)
  expect(definition && secretsOf(definition)).toEqual(['AGENDA_KEY'])
  expect(check(starterDefinition).definition).toEqual(starterDefinition)
})

test('defaults are filled in, and empty boxes count as absent', () => {
  const field = { name: 'a', type: 'string', description: '', required: true, enum: null }
  const { greeting, tools, collect } = define({
    tools: [toolInput({ params: [{ name: 'a' }], announce: '' })],
    collect: { fields: [{ name: 'a' }], send_to: '' },
  })
  expect(greeting).toBeNull()
  expect(tools).toEqual([
    toolInput({ method: 'GET', headers: [], params: [field], fixed: [], announce: null, timeout_s: 10 }),
  ])
  expect(collect).toEqual({
    fields: [field],
    end_when_done: true,
    closing: 'Thank the caller, say goodbye, and end the call.',
    send_to: null,
    headers: [],
  })
})

describe('refusals', () => {
  const tool = (changes: object) => ({ tools: [toolInput(changes)] })
  const url = (url: string) => tool({ url, params: [{ name: 'p' }] })
  const header = (name: string, value: string) => tool({ headers: [{ name, value }] })
  const collect = (changes: object) => ({ collect: { fields: [{ name: 'a' }], ...changes } })
  const secret = '{{ secrets.KEY }}'

  test.each<[object, string]>([
    [{ instructions: ' ' }, 'instructions must be filled in'],
    [{ instructions: 3 }, 'instructions must be text'],
    [{ instructions: 'a'.repeat(20_001) }, 'instructions is longer than 20,000 characters'],
    [{ instruction: 'a' }, 'instruction is not a known key'],
    [
      { instructions: '{{call.form}}' },
      'instructions has "{{call.form}}", which is no variable: use call.from',
    ],
    [
      { instructions: 'Hi {{caller.name}, hello' },
      'instructions has "{{caller.name}", but a variable needs two',
    ],
    [{ instructions: 'Hi {caller.name}' }, 'instructions has "{caller.name}", but a variable needs two'],
    [{ instructions: secret }, 'instructions names a secret'],
    [{ greeting: { say: secret } }, 'greeting.say names a secret'],
    [{ greeting: { reply: '{{name}}' } }, 'greeting.reply has "{{name}}"'],
    [{ greeting: { say: 'a', reply: 'b' } }, 'greeting must have exactly one'],
    [{ greeting: 'Hello' }, 'greeting must be an object'],
    [{ tools: {} }, 'tools must be a list'],
    [{ tools: [null] }, 'tools.#1 must be an object'],
    [{ tools: Array(25).fill(0) }, 'tools has 25 items, and the most is 24'],
    [{ tools: [toolInput(), toolInput()] }, 'tools.find.name is used twice'],
    ...['collect', 'end_call', 'current_date', 'recall', 'search', 'say'].map((name): [object, string] => [
      tool({ name }),
      `tools.${name}.name is taken`,
    ]),
    [tool({ name: 'find it' }), 'tools.#1.name must be a letter'],
    [tool({ method: 'get' }), 'tools.find.method must be one of GET'],
    [tool({ timeout_s: 31 }), 'tools.find.timeout_s must be a number'],
    [tool({ timeout_s: 0 }), 'tools.find.timeout_s must be a number'],
    [tool({ description: '{{call.from}}' }), 'tools.find.description has "{{call.from}}", but no variable'],
    [tool({ announce: '{{metadata}}' }), 'tools.find.announce has "{{metadata}}"'],
    [url('http://api.example.com'), 'tools.find.url must start with https://'],
    [url('https:///x'), 'tools.find.url needs a valid host'],
    [url('https://{p}.example.com/'), 'tools.find.url has a placeholder in its host'],
    [url('https://example.com{p}'), 'tools.find.url has a placeholder in its host'],
    [url('https://example.com:{p}/'), 'tools.find.url has a placeholder in its host or port'],
    [url('https://{{metadata.host}}/'), 'tools.find.url has a placeholder in its host'],
    [url('https://me:pw@example.com/'), 'tools.find.url has a user name'],
    [url('https://example.com/a\\{p}'), 'tools.find.url has a space, line break or backslash'],
    [url('https://example.com/{p'), 'tools.find.url has a brace with no partner'],
    [url('https://example.com/#{p}'), 'tools.find.url has a #'],
    [url('https://example.com/{q}'), `tools.find.url has "{q}", which is none of the tool's parameters`],
    [url('https://example.com/?p=1'), 'tools.find.url already sets p'],
    [url('https://example.com/?key={{secrets.KEY}}'), 'tools.find.url names a secret'],
    [
      tool({ url: 'https://example.com/{p}', params: [{ name: 'p', required: false }] }),
      'tools.find.url has {p} in its path, so that parameter must be required',
    ],
    [tool({ params: [{ name: 'p' }, { name: 'p' }] }), 'tools.find.params.p.name is used twice'],
    [
      tool({ params: [{ name: 'p', description: secret }] }),
      'tools.find.params.p.description names a secret',
    ],
    [
      tool({ params: [{ name: 'p', type: 'number', enum: ['1'] }] }),
      'tools.find.params.p.enum goes only with',
    ],
    [tool({ params: [{ name: 'p', enum: [] }] }), 'tools.find.params.p.enum must list at least one'],
    [tool({ params: [{ name: 'p', enum: [secret] }] }), 'tools.find.params.p.enum.#1 names a secret'],
    [
      tool({ params: [{ name: 'p', required: 'yes' }] }),
      'tools.find.params.p.required must be true or false',
    ],
    [tool({ fixed: [{ name: 'f', value: secret }] }), 'tools.find.fixed.f.value names a secret'],
    [tool({ fixed: [{ name: 'f', value: [] }] }), 'tools.find.fixed.f.value must be text, a number'],
    [
      tool({ params: [{ name: 'p' }], fixed: [{ name: 'p', value: 1 }] }),
      'tools.find.fixed.p.name is also a',
    ],
    [
      header('A', '{{secrets.GONE}}'),
      'tools.find.headers.A.value names the secret GONE, which is not set in sandbox',
    ],
    [header('A', '{{secret.KEY}}'), 'tools.find.headers.A.value has "{{secret.KEY}}"'],
    [header('A', 'a\r\nB: c'), 'tools.find.headers.A.value has a line break'],
    [header('Host', 'other.example.com'), 'tools.find.headers.Host.name is a header that Greenroom sets'],
    [collect({ fields: [] }), 'collect.fields must list at least one'],
    [collect({ closing: secret }), 'collect.closing names a secret'],
    [collect({ send_to: 'http://example.com' }), 'collect.send_to must start with https://'],
    [collect({ send_to: 'https://example.com/{a}' }), 'collect.send_to has a {placeholder}'],
  ])('%#: $1', (input, start) => {
    const { definition, problems } = check({ instructions: 'Help.', ...input })
    expect(definition).toBeUndefined()
    expect(problems.map(({ message }) => message.slice(0, start.length))).toEqual([start])
  })

  test('all are reported, misplaced secrets first, each with its path', () => {
    const tools = [toolInput({ headers: bearer }), toolInput({ name: 'b', url: 'x', announce: secret })]
    expect(check({ tools }).problems.map(({ path }) => path)).toEqual([
      ['tools', 1, 'announce'],
      ['instructions'],
      ['tools', 1, 'url'],
    ])
  })

  test('a limit counts characters, and not their halves', () => {
    expect(check({ instructions: '😀'.repeat(20_000) }).problems).toEqual([])
  })
})

test('any value at any place gives a definition or one-line refusals, and never throws', async () => {
  const places = (value: unknown): string[][] =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, inner]) => [
          [key],
          ...places(inner).map((rest) => [key, ...rest]),
        ])
      : []
  const full = checkExample(example).definition
  await fc.assert(
    fc.property(fc.constantFrom(...places(full)), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
      const input = JSON.parse(JSON.stringify(full))
      path.slice(0, -1).reduce((parent, key) => parent[key], input)[String(path.at(-1))] = value
      const { definition, problems } = checkExample(input)
      expect(Boolean(definition)).toBe(problems.length === 0)
      for (const { message } of problems) expect(message).toMatch(/^.+\.$/)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('fill writes call values once, and never secrets or inherited keys', () => {
  const call = { ...started, metadata: { n: 0, plan: { tier: [1] }, note: '{{call.from}} $&' } }
  expect(
    fill('{{ caller.name }}|{{call.to}}|{{metadata.n}}|{{metadata.plan.tier}}|{{metadata.note}}', call),
  ).toBe('Ana||0|[1]|{{call.from}} $&')
  expect(fill('{{secrets.KEY}}{{metadata.constructor}}{{call.env}}', call)).toBe('')
})
