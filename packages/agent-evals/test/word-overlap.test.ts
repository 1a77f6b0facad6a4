import { expect, onTestFinished, test, vi } from 'vitest'
import { wordOverlap } from '../src/index.ts'
import { wordsOf } from '../src/metrics/words.ts'
import { score } from './fixtures.ts'

const samples = [
  "It's 3.5 hours late, e.g. at the café 👩‍👩‍👧. ",
  '航班晚点了我们需要退款',
  '飛行機が遅れたので払い戻しをお願いします',
  'เที่ยวบินล่าช้าเราต้องการเงินคืน',
  '{"id":7,"tags":["a","b"]}',
  `${'x'.repeat(333)} `,
]

test.each(samples)('a long text has the words that one pass would find: %#', (sample) => {
  const text = sample.repeat(3000 / sample.length).normalize('NFKC')
  const whole = [...new Intl.Segmenter('und', { granularity: 'word' }).segment(text.toLowerCase())]
  expect(wordsOf(text)).toEqual(whole.flatMap(({ segment, isWordLike }) => (isWordLike ? segment : [])))
})

test.each([...samples, 'x'])('the segmenter reads a long text once, in short pieces: %#', async (sample) => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment')
  onTestFinished(() => segment.mockRestore())
  const text = sample.repeat(10_000 / sample.length)
  expect(await score(wordOverlap({ threshold: 1 }), text, { expected: text })).toMatchObject({ score: 1 })
  const lengths = segment.mock.calls.map(([piece]) => piece.length)
  expect(Math.max(...lengths)).toBeLessThan(1000)
  expect(lengths.reduce((sum, length) => sum + length)).toBeLessThan(4 * text.length)
})
