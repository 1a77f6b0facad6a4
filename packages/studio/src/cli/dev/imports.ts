import { Session } from 'node:inspector'
import { createRequire } from 'node:module'
import { dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { toErrorInfo } from '@greenroom/studio-types'

const SOURCE_EXTENSIONS = ['.ts', '.mts', '.js', '.mjs']

/**
 * From now on, reports each file outside `node_modules` that this process loads. It asks V8, which sees
 * compiled TypeScript, CommonJS and native modules alike, and those that a tool imports much later.
 * Gives a function that reports the JSON files so far, which are no scripts.
 */
export function reportImports(report: (path: string) => void): () => void {
  const { cache } = createRequire(import.meta.url)
  const seen = new Set(Object.keys(cache))

  function see(url: string): void {
    const path = url.startsWith('file:') ? fileURLToPath(url) : url
    if (!isAbsolute(path) || path.includes(`${sep}node_modules${sep}`) || seen.has(path)) return
    seen.add(path)
    report(path)
  }

  const session = new Session()
  session.connect()
  session.post('Debugger.enable')
  session.post('Debugger.setSkipAllPauses', { skip: true })
  session.on('Debugger.scriptParsed', ({ params }) => see(params.url))
  session.on('Debugger.scriptFailedToParse', ({ params }) => see(params.url))
  return () => Object.keys(cache).forEach(see)
}

/** The files that could mend an import which failed, though they were never loaded. */
export function wantedFiles(error: unknown): string[] {
  const { message } = toErrorInfo(error)
  const [, json] = message.match(/^(.+?\.json): /) ?? []
  if (json) return [json]
  const [, wanted, importer = ''] =
    message.match(/^Cannot find module '(.+?)'(?:\nRequire stack:\n- (.+))?/) ?? []
  if (!wanted || !(wanted.startsWith('.') || isAbsolute(wanted))) return []
  const path = resolve(dirname(importer), wanted)
  const stem = path.replace(/\.m?js$/, '')
  return [path, ...SOURCE_EXTENSIONS.flatMap((ending) => [stem + ending, join(stem, `index${ending}`)])]
}
