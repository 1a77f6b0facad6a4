// Writes each snippet of the docs as a module, on the lines that it has in its page, for the compiler to check.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { readPages } from './pages.ts'

const folder = new URL('../snippets/', import.meta.url)
rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)
// The reader's own module, which the deployment page imports.
writeFileSync(
  new URL('agents.d.mts', folder),
  "export const agents: import('@greenroom/studio').StudioTarget[]",
)

for (const { path, text, tokens } of readPages()) {
  for (const token of tokens) {
    if (token.type !== 'code' || !/^[jt]sx?$/.test(token.lang ?? '')) continue
    const line = text.slice(0, text.indexOf(token.text)).split('\n').length
    const name = `${path.replaceAll('/', '.')}.${line}.${token.lang}`
    writeFileSync(new URL(name, folder), '\n'.repeat(line - 1) + token.text)
  }
}
