import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { formatBytes, formatCost, formatDuration, formatRelative, gist } from '../src/lib/format.ts'
import { isInlineImage, safeUrl } from '../src/lib/safe-url.ts'
import { outcomeOf } from '../src/lib/steps/attempt-log.ts'
import { clipJson } from '../src/lib/ui/clip.ts'
import { highlight } from '../src/lib/ui/highlight.ts'

it.each([
  [undefined, 'Paused for a signal'],
  [[], 'Had no jobs to wait for'],
  [['a', 'b'], 'Paused for 2 jobs'],
])('says what a step that joins %j waited for', (join, outcome) => {
  expect(outcomeOf({ status: 'succeeded', end: { directive: { kind: 'pause_until_signal', join } } })).toBe(
    outcome,
  )
})

it('carries a rounded duration into the next unit', () => {
  expect([0.42, 999.7, 1234, 59_990, 3_599_900, 90_000_000].map(formatDuration)).toEqual([
    '0.4 ms',
    '1 s',
    '1.23 s',
    '1m 0s',
    '1h 0m',
    '1d 1h',
  ])
})

it('formats sizes, small costs and times on either side of now', () => {
  expect([0, 1536, 5 * 2 ** 20].map(formatBytes)).toEqual(['0 B', '1.5 KB', '5 MB'])
  expect([formatCost(0.000_123), formatCost(12)]).toEqual(['$0.00012', '$12.00'])
  const at = '2026-01-01T12:00:00Z'
  expect([5000, 300_000, -7_200_000].map((ms) => formatRelative(at, Date.parse(at) + ms))).toEqual([
    'just now',
    '5m ago',
    'in 2h',
  ])
})

it('links only to absolute http(s) addresses, and inlines only bitmaps', () => {
  for (const address of [
    'javascript:alert(1)',
    ' java\tscript:alert(1)',
    'data:text/html,x',
    '//example.com',
    '/runs',
  ]) {
    expect(safeUrl(address)).toBeUndefined()
  }
  expect(safeUrl('https://example.com/a')).toBe('https://example.com/a')
  expect(isInlineImage('data:image/png;base64,AA')).toBe(true)
  expect(isInlineImage('data:image/svg+xml;base64,AA')).toBe(false)
})

it('clips a huge string and still shows its neighbours', () => {
  const { text, clipped } = clipJson({ image: 'A'.repeat(5_000_000), caption: 'A cat' })
  expect(clipped).toBe(true)
  expect(text).toContain('A cat')
  expect(text.length).toBeLessThan(500)
})

it('colours code without changing it', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string()), (code) => {
      expect(
        highlight(code, 'json')
          .map((piece) => piece.text)
          .join(''),
      ).toBe(code)
    }),
    { seed: 1 },
  )
})

it.each([
  ['{"to":"a: \\"b\\",\\nc","n":[1,2]}', 'to: a: "b", c, n: [1, 2]'],
  ['{"email":"Cut in the mid…', 'email: Cut in the mid…'],
  ['It was **late**, see `GR1`. 2 ** 3 is **eig…', 'It was late, see GR1. 2 ** 3 is eig…'],
  ['{not json}', '{not json}'],
])('gives the gist of %s', (text, expected) => {
  expect(gist(text)).toBe(expected)
})
