export interface Piece {
  text: string
  kind?: 'comment' | 'key' | 'string' | 'literal' | 'keyword'
}

const LANGUAGES = new Set(['json', 'js', 'javascript', 'ts', 'typescript'])
const KINDS = ['comment', 'key', 'string', 'literal', 'keyword'] as const
const TOKEN = new RegExp(
  [
    /(\/\/.*)/,
    /("(?:[^"\\\n]|\\.)*"(?=:))/,
    /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)/,
    /(-?\b\d[\d._]*(?:e[+-]?\d+)?\b|\b(?:true|false|null|undefined)\b)/,
    /\b(import|export|from|const|let|new|await|async|function|return|if|else|for|of|class|throw)\b/,
  ]
    .map((part) => part.source)
    .join('|'),
  'g',
)

/** Colours JSON and TypeScript, the two languages that the console itself shows. Others stay plain. */
export function highlight(code: string, language = ''): Piece[] {
  if (!LANGUAGES.has(language)) return [{ text: code }]
  const pieces: Piece[] = []
  let end = 0
  for (const match of code.matchAll(TOKEN)) {
    pieces.push({ text: code.slice(end, match.index) })
    pieces.push({ text: match[0], kind: KINDS.find((_, index) => match[index + 1] !== undefined) })
    end = match.index + match[0].length
  }
  return [...pieces, { text: code.slice(end) }]
}
