import { Lexer, type TokensList } from 'marked'

/**
 * Blocks that have not changed since `previous` keep their identity, so a streaming answer redraws only its last one.
 * A link's definition changes the blocks that refer to it, so it renews them all.
 */
export function lexBlocks(text: string, previous?: TokensList): TokensList {
  const blocks = Lexer.lex(text, { gfm: true, breaks: true })
  if (JSON.stringify(blocks.links) !== JSON.stringify(previous?.links)) return blocks
  previous?.forEach((old, index) => {
    if (old.raw === blocks[index]?.raw) blocks[index] = old
  })
  return blocks
}
