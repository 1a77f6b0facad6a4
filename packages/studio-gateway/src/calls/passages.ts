import type { KnowledgeDocument } from '@greenroom/agent-core'

/** A passage ends at the first block that takes it past this many characters. */
const PASSAGE_LENGTH = 800
/** A longer block is cut between words. */
const PIECES = /[\s\S]{1,2000}(?:\s|$)|[\s\S]{1,2000}/gu

/** Cuts Markdown into passages, each under its heading. */
export async function passagesOf(files: { name: string; text: string }[]): Promise<KnowledgeDocument[]> {
  const { default: MarkdownIt } = await import('markdown-it')
  const blocks = new MarkdownIt().disable('inline')
  const passages: KnowledgeDocument[] = []
  for (const { name: file, text } of files) {
    const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/)
    const tokens = blocks.parse(lines.join('\n'), {})
    let heading = ''
    let open: KnowledgeDocument | undefined
    tokens.forEach(({ type, level, map }, index) => {
      if (level > 0 || !map) return
      if (type === 'heading_open') {
        heading = tokens[index + 1]?.content.slice(0, 200) ?? ''
        open = undefined
        return
      }
      for (const piece of lines
        .slice(...map)
        .join('\n')
        .trim()
        .match(PIECES) ?? []) {
        if (!open || open.text.length > PASSAGE_LENGTH) {
          open = { id: `${file} ${passages.length + 1}`, text: heading, metadata: { file, heading } }
          passages.push(open)
        }
        open.text += open.text ? `\n\n${piece}` : piece
      }
    })
  }
  return passages
}
