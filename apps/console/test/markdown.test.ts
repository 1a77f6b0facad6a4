import { expect, it } from 'vitest'
import { lexBlocks } from '../src/lib/markdown/lex-blocks.ts'

it('keeps the blocks of a streaming answer, and links a reference that is defined later', () => {
  const text = 'See [the policy][1].\n\nIt is short.\n\n[1]: https://example.com/policy'
  const start = lexBlocks(text.slice(0, 25))
  expect(lexBlocks(text.slice(0, 30), start)[0]).toBe(start[0])

  let blocks = start
  for (let end = 25; end <= text.length; end++) blocks = lexBlocks(text.slice(0, end), blocks)
  expect(blocks[0]).toMatchObject({ tokens: [{}, { type: 'link', href: 'https://example.com/policy' }, {}] })
})
