import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { marked, type Token } from 'marked'

export const root: string = fileURLToPath(new URL('../../..', import.meta.url))

export interface Page {
  /** From the root of the repository. */
  path: string
  text: string
  /** Nested ones too, in the order of the page. */
  tokens: Token[]
}

export function readPages(): Page[] {
  const files = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*.md'], {
    cwd: root,
    encoding: 'utf8',
  })
  return files
    .trim()
    .split('\n')
    .map((path) => {
      const text = readFileSync(join(root, path), 'utf8')
      const tokens: Token[] = []
      marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token))
      return { path, text, tokens }
    })
}
