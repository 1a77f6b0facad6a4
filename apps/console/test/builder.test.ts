import { describe, expect, it } from 'vitest'
import { merge } from '../src/lib/builder/edit/merge.ts'
import { checkSettings, fromForm, toForm } from '../src/lib/builder/edit/settings-form.ts'
import { checkNumbers, readNumber } from '../src/lib/builder/fields/numbers.ts'
import { withFreeNames } from '../src/lib/builder/parts/rename-secrets.ts'
import { withUploads } from '../src/lib/builder/parts/with-uploads.ts'
import { definitionChanges } from '../src/lib/builder/releases/changes.ts'
import { deployOutlook, productionStatus } from '../src/lib/builder/releases/production-status.ts'
import { wordDiff } from '../src/lib/builder/releases/word-diff.ts'
import { spokenText } from '../src/lib/builder/try/speech.ts'

const tool = (name: string, more = {}) => ({
  name,
  description: 'Finds.',
  method: 'GET' as const,
  url: 'https://example.com/',
  headers: [],
  params: [],
  fixed: [],
  announce: null,
  timeout_s: 10,
  ...more,
})
const agent = (more = {}) => ({
  instructions: 'Help.',
  greeting: null,
  tools: [tool('a'), tool('b')],
  collect: null,
  ...more,
})

const documents = (list: string) => list.split(' ').map((each) => ({ name: each.charAt(0), text: each }))

describe('merge', () => {
  it('keeps what each side changed, added and removed', () => {
    const mine = agent({ instructions: 'Mine.', tools: [tool('a', { timeout_s: 5 }), tool('b'), tool('c')] })
    const theirs = agent({
      instructions: 'Theirs.',
      greeting: { say: 'Hi' },
      tools: [tool('a', { announce: 'Wait' }), tool('d')],
    })
    expect(merge(agent(), mine, theirs)).toEqual({
      ...mine,
      greeting: { say: 'Hi' },
      tools: [tool('a', { timeout_s: 5, announce: 'Wait' }), tool('c'), tool('d')],
    })
  })

  it('keeps a tool that I edited and they removed', () => {
    const mine = agent({ tools: [tool('a', { timeout_s: 5 }), tool('b')] })
    expect(merge(agent(), mine, agent({ tools: [] })).tools).toEqual([mine.tools[0]])
  })

  it('never makes a greeting of both kinds, or folds rows of one name into one', () => {
    expect(merge<object>({ say: 'a' }, { say: 'b' }, { reply: 'c' })).toEqual({ say: 'b' })
    expect(merge([tool('a')], [tool(''), tool('')], [tool('b')])).toEqual([tool(''), tool(''), tool('b')])
  })

  it.each([
    ['p:1', 'p:1 p:2', 'p:1 h:1', 'p:1 p:2 h:1'],
    ['p:1', 'p:1 p:2', 'p:1 p:3', 'p:1 p:2 p:3'],
    ['p:1 p:2', 'p:2', 'p:1 p:3', 'p:3'],
    ['p:1 p:1 h:1', 'p:1 p:1 h:2', 'p:1 p:1 h:1 k:1', 'p:1 p:1 h:2 k:1'],
  ])(
    'loses no document of a repeated title: %s, with mine %s and theirs %s',
    (base, mine, theirs, merged) => {
      expect(merge(documents(base), documents(mine), documents(theirs))).toEqual(documents(merged))
    },
  )
})

it('puts an upload in place of the documents of its name, and still saves repeated titles', () => {
  const stored = documents('p:1 h:1 p:2 h:2')
  expect(withUploads(stored, documents('k:1 p:3'))).toEqual(documents('p:3 h:1 h:2 k:1'))
  expect(checkSettings(toForm({ documents: stored }))).toEqual([])
})

it('saves settings as they were read, and names a half-filled row', () => {
  const settings = {
    language: 'es-ES',
    voice: { name: 'Lucia' },
    personas: [{ name: 'Hurried', goal: 'Book' }],
  }
  expect(fromForm(toForm(settings))).toEqual(settings)
  const form = toForm({
    language: 'Spanish (Spain)',
    lexicon: { said: [{ word: 'SQL', spoken: '' }], heard: [] },
  })
  expect(checkSettings(form).map(({ path }) => path.join('.'))).toEqual([
    'settings.language',
    'settings.lexicon.said.0.spoken',
  ])
})

it('reads a number only if it is sent as it was typed', () => {
  expect(['1.0', ' -0.5', '.5', '1e3', '0'].map(readNumber)).toEqual([1, -0.5, 0.5, 1000, 0])
  for (const text of ['', '-', '1,5', '0x10', '12345678901234567891', '0.12345678901234567891', '1e21'])
    expect(readNumber(text), text).toBeNaN()
})

it('names each box that holds no number, in a stored draft too', () => {
  const fixed = [0, '', false, Number.NaN].map((value) => ({ name: 'f', value }))
  const draft = agent({ tools: [tool('a', { fixed, timeout_s: Number.NaN })] })
  for (const each of [draft, JSON.parse(JSON.stringify(draft))])
    expect(checkNumbers(each).map(({ path }) => path.join('.'))).toEqual([
      'tools.0.fixed.3.value',
      'tools.0.timeout_s',
    ])
})

it('promises no settings that a deploy leaves, and no answers from a stopped production', () => {
  const saved = (version: number, settings = {}, stopped = false) => ({
    agent: {
      name: 'a',
      env: 'sandbox' as const,
      release: 1,
      author: '',
      note: '',
      saved_at: 0,
      definition: agent(),
      stopped,
    },
    settings,
    version,
  })
  expect(deployOutlook(saved(0), false)).toMatch(/next real call, with production's own settings/)
  expect(deployOutlook(saved(1), true)).toMatch(/^Production is stopped.*the sandbox's settings/)
  expect(productionStatus(saved(0), saved(1, { memory: true })).text).toContain('settings of its own')
  expect(productionStatus(saved(1), saved(1, { memory: true })).text).toContain('differs')
  expect(productionStatus(saved(1), saved(1)).tone).toBe('success')
  expect(productionStatus(saved(1), saved(1, {}, true)).tone).toBe('warning')
})

it('shows a change to any field of a tool', () => {
  const edits = {
    description: 'Other.',
    method: 'POST',
    url: 'https://example.org/',
    headers: [{ name: 'A', value: 'b' }],
    params: [{ name: 'p', type: 'string', description: '', required: true, enum: null }],
    fixed: [{ name: 'f', value: false }],
    announce: 'Wait',
    timeout_s: 3,
  }
  for (const [key, value] of Object.entries(edits)) {
    expect(
      definitionChanges(agent(), agent({ tools: [tool('a', { [key]: value }), tool('b')] })),
      key,
    ).toHaveLength(1)
  }
})

it("stores a pasted command's credentials beside secrets of the same name", () => {
  const headers = [{ name: 'Authorization', value: 'Bearer {{secrets.KEY}} {{secrets.KEY_ID}}' }]
  const secrets = [
    { name: 'KEY', value: 'a' },
    { name: 'KEY_ID', value: 'b' },
  ]
  const renamed = withFreeNames({ tool: tool('a', { headers }), secrets }, ['KEY', 'KEY_2'])
  expect(renamed.secrets.map(({ name }) => name)).toEqual(['KEY_3', 'KEY_ID'])
  expect(renamed.tool.headers[0]?.value).toBe('Bearer {{secrets.KEY_3}} {{secrets.KEY_ID}}')
})

it('speaks whole words as the lexicon spells them, and no Markdown', () => {
  const said = Object.entries({
    SQL: 'sequel',
    'SQL Server': 'the server',
    'C++': 'see plus plus',
    東京: 'とうきょう',
  }).map(([word, spoken]) => ({ word, spoken }))
  expect(spokenText('**sql**, MySQL, [SQL Server](https://example.com) and `C++`', said)).toBe(
    'sequel, MySQL, the server and see plus plus',
  )
  expect(spokenText('私は東京です', said)).toBe('私はとうきょうです')
  expect(spokenText('サーバーSQL', said)).toBe('サーバーsequel')
  // As on the phone, an entry is trimmed and the last of two wins.
  expect(spokenText('SQL.', [...said, { word: ' sql ', spoken: 'S Q L' }])).toBe('S Q L.')
  expect(spokenText('# Hours\n- Monday\n- Friday')).toBe('Hours\nMonday\nFriday')
})

it('shows neighbouring changed words as one replacement', () => {
  expect(wordDiff('You are a receptionist here.', 'You answer the phone here.').at(-2)).toEqual({
    kept: 'You ',
    removed: 'are a receptionist',
    added: 'answer the phone',
  })
})
