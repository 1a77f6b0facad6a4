import { Pronouncer } from '@greenroom/studio-types'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { passagesOf } from '../src/calls/passages.ts'
import { heardOf } from '../src/phone/heard.ts'

const seeded = { seed: 9, numRuns: 500 }
const lexicon = Object.entries({
  SQL: 'sequel',
  'New York': 'Noo Yawk',
  'New York Times': 'the Times',
  'C++': 'C plus plus',
  Straße: 'shtrasse',
  東京: 'とうきょう',
}).map(([word, spoken]) => ({ word, spoken }))

function pronounce(tokens) {
  const pronouncer = new Pronouncer(lexicon)
  return [...tokens.flatMap((token) => pronouncer.push(token)), ...pronouncer.push('', true)]
}
const join = (pieces, key) => pieces.map((piece) => piece[key]).join('')

describe('the pronouncer', () => {
  it.each([
    ['sql, MySQL and SQLite', 'sequel, MySQL and SQLite'],
    ['New York Times of New York Tim', 'the Times of Noo Yawk Tim'],
    ['C++17 in der straße', 'C plus plus17 in der shtrasse'],
    ['明日は東京です', '明日はとうきょうです'],
  ])('says %s', (written, spoken) => expect(join(pronounce([written]), 'spoken')).toBe(spoken))

  it('holds back only what may be a word of the lexicon', () => {
    const pronouncer = new Pronouncer(lexicon)
    expect(join(pronouncer.push('Hello the'), 'spoken')).toBe('Hello the')
    expect(join(pronouncer.push('re, New'), 'spoken')).toBe('re, ')
    expect(join(pronouncer.push('s'), 'spoken')).toBe('News')
  })

  it('says the same however the text is cut, and loses none of it', async () => {
    const token = fc.constantFrom(
      'S',
      'QL',
      'My',
      ' ',
      'New',
      ' York',
      ' Times',
      'C+',
      '+',
      '.',
      '東',
      '京',
      'Stra',
      'ße',
    )
    await fc.assert(
      fc.property(fc.array(token, { maxLength: 20 }), (tokens) => {
        const pieces = pronounce(tokens)
        expect(join(pieces, 'written')).toBe(tokens.join(''))
        expect(join(pieces, 'spoken')).toBe(join(pronounce([tokens.join('')]), 'spoken'))
      }),
      seeded,
    )
  })
})

describe('what was heard', () => {
  const say = (speechId, ...tokens) => pronounce(tokens).map((piece) => ({ ...piece, speechId }))
  const said = [
    ...say('a', 'Let me ', 'see.'),
    ...say(undefined, 'One moment.'),
    ...say('b', 'Your SQL', ' has 12 rows.'),
  ]

  it.each([
    ['let me', 'a', 'Let me '],
    ['Let me see. One mo', 'a', 'Let me see.'],
    ['One', 'a', 'Let me see.'],
    ['', 'a', 'Let me see.'],
    ['Your sequel', 'b', 'Your SQL'],
    ['Let me see one moment your sequel has', 'b', 'Your SQL has'],
    ['Your sequel has twelve', 'b', 'Your SQL has 12 rows.'],
  ])('is found from "%s"', (utterance, speechId, text) =>
    expect(heardOf(said, utterance)).toEqual({ speechId, length: text.length }),
  )

  it('is any start of a speech that the carrier gives back', async () => {
    const words = fc.array(fc.constantFrom('one', 'Two,', 'drei.', 'señor', '4'), {
      minLength: 1,
      maxLength: 12,
    })
    await fc.assert(
      fc.property(words, fc.nat(), fc.integer({ min: 1, max: 7 }), (all, count, size) => {
        const text = all.join(' ')
        const heard = all.slice(0, (count % all.length) + 1).join(' ')
        const pieces = say('a', ...text.match(new RegExp(`.{1,${size}}`, 'g')))
        const { length } = heardOf(pieces, heard.replace(/[.,]/g, '').toLowerCase())
        expect(text.slice(0, length).trimEnd()).toBe(heard)
      }),
      seeded,
    )
  })
})

it('cuts a document with no paragraphs into passages, and loses no word', async () => {
  const text = Array.from({ length: 20_000 }, (_, index) => `w${index}`).join(' ')
  const passages = await passagesOf([{ name: 'long.txt', text }])
  expect(Math.max(...passages.map((passage) => passage.text.length))).toBeLessThan(3000)
  expect(passages.flatMap((passage) => passage.text.trim().split(/\s+/)).join(' ')).toBe(text)
})

it('reads a document that is nested without end', async () => {
  const passages = await passagesOf([{ name: 'deep.md', text: `\ufeff# Deep\n${'>'.repeat(20_000)} x` }])
  expect(passages.at(-1)).toMatchObject({ text: expect.stringMatching(/x$/), metadata: { heading: 'Deep' } })
})
