import type { KnowledgeDocument } from '@greenroom/agent-core'

/** A passage ends at the first paragraph that takes it past this many characters. */
const PASSAGE_LENGTH = 800
/** Text with no paragraphs is cut between words. */
const PIECES = /[\s\S]{1,2000}(?:\s|$)|[\s\S]{1,2000}/gu

/** Cuts Markdown into passages, each under its heading. */
export async function passagesOf(files: { name: string; text: string }[]): Promise<KnowledgeDocument[]> {
  const { Lexer } = await import('marked')
  const passages: KnowledgeDocument[] = []
  for (const { name: file, text } of files) {
    let heading = ''
    let open: KnowledgeDocument | undefined
    for (const block of new Lexer().blockTokens(text.replace(/\r\n?/g, '\n'))) {
      if (block.type === 'heading') {
        heading = block.text
        open = undefined
      } else if (block.type !== 'space') {
        for (const piece of block.raw.trim().match(PIECES) ?? []) {
          if (!open || open.text.length > PASSAGE_LENGTH) {
            open = { id: `${file} ${passages.length + 1}`, text: heading, metadata: { file, heading } }
            passages.push(open)
          }
          open.text += open.text ? `\n\n${piece}` : piece
        }
      }
    }
  }
  return passages
}
