import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

export interface ConsolePage {
  html: string
  headers: Record<string, string>
}

/** The console's one document, moved under `base`, with a policy that lets only its own scripts run. */
export async function loadPage(root: string, base: string): Promise<ConsolePage> {
  const built = await readFile(join(root, 'index.html'), 'utf8').catch((cause: unknown) => {
    throw new Error(`\`consoleRoot\` is not a built console: index.html in ${root} cannot be read.`, {
      cause,
    })
  })
  const html = base ? moveUnder(base, built, root) : built
  const hashes = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].flatMap(([, script]) =>
    script ? `'sha256-${createHash('sha256').update(script).digest('base64')}'` : [],
  )
  const policy = [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "frame-ancestors 'none'",
    "base-uri 'none'",
    "object-src 'none'",
  ]
  return {
    html,
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policy.join('; '),
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
    },
  }
}

/** SvelteKit writes the router's base and the files' addresses for the root, whatever its settings say. */
function moveUnder(base: string, built: string, root: string): string {
  const count = (text: string) => built.split(text).length - 1
  const addresses = count('"/_app/')
  if (count('base: ""') !== 1 || addresses === 0 || addresses !== count('_app/')) {
    throw new Error(
      `\`consoleRoot\` cannot be served under ${base}: index.html in ${root} is not in the form that this plugin rewrites. Use the same release of @greenroom/console and @greenroom/studio-http.`,
    )
  }
  const encoded = encodeURI(base)
  return built
    .replaceAll('"/_app/', () => `"${encoded}/_app/`)
    .replace('base: ""', () => `base: "${encoded}"`)
}
