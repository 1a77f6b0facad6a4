import type { StudioClient } from '@greenroom/studio-client'
import { type Command, InvalidArgumentError, Option } from 'commander'

export interface ConnectionOptions {
  url: string
  token?: string
}

const RECONNECT_MS = 30_000

/** For a command that talks to a running Studio. */
export function withConnection(command: Command): Command {
  return command
    .addOption(
      new Option('--url <url>', 'where Studio is')
        .env('GREENROOM_URL')
        .default('http://127.0.0.1:4021')
        .argParser(baseUrl),
    )
    .addOption(new Option('--token <token>', 'its token, or a key').env('GREENROOM_TOKEN'))
}

export async function connect(
  { url, token }: ConnectionOptions,
  headers?: Record<string, string>,
): Promise<StudioClient> {
  const { createStudioClient } = await import('@greenroom/studio-client')

  const explainingFetch: typeof fetch = async (address, request) => {
    const response = await fetch(address, request).catch((error) => {
      if (request?.signal?.aborted) throw error
      const reason = error.cause?.code ?? error.cause?.message ?? error.message
      throw new Error(
        `Nothing answers at ${url} (${reason}). Start Studio with \`greenroom dev\`, or set --url.`,
      )
    })
    if (response.status !== 401) return response
    await response.body?.cancel()
    throw new Error(`${url} ${token ? 'refused the' : 'needs a'} token. Set --token or GREENROOM_TOKEN.`)
  }

  return createStudioClient({
    baseUrl: url,
    token,
    headers,
    fetch: explainingFetch,
    reconnectForMs: RECONNECT_MS,
  })
}

function baseUrl(text: string): string {
  const url = URL.parse(text)
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new InvalidArgumentError('It must start with http:// or https://.')
  if (url.search || url.hash || url.username || url.password)
    throw new InvalidArgumentError(
      'It must end at the path where Studio is mounted. A token goes in --token.',
    )
  return url.href.replace(/\/+$/, '')
}
