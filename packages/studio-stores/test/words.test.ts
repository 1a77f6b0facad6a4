import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { wordsOf } from '../src/search/words.ts'

it('finds the same words wherever a long text is cut into parts', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aZΣς é\u0301東😀𠀀,-_'), size: 'medium' })
  fc.assert(
    fc.property(text, fc.nat(40), (tail, before) => {
      expect(wordsOf(' '.repeat(65_536 - before) + tail)).toEqual(wordsOf(tail))
    }),
    { seed: 1, numRuns: 200 },
  )
})

it('stops at the limit, which a repeated word does not use up', () => {
  expect(wordsOf(`${'one '.repeat(50_000)}two three four`, 10)).toEqual(['one', 'two', 'three'])
})
