import { consoleRoot } from '@greenroom/console'
import { remoteConsole } from '@greenroom/studio-http'
import { toErrorInfo } from '@greenroom/studio-types'
import { createApp } from '../create-app.ts'
import { listen } from '../listen.ts'
import { onStopSignal } from '../signals.ts'
import { type ConnectionOptions, connect } from './connection.ts'
import { type OutputOptions, print } from './output.ts'

export async function runConsole(
  options: ConnectionOptions & OutputOptions & { port: number },
): Promise<void> {
  const { url: studio, token, port } = options
  await assertStudio(options)
  const app = createApp({ logLevel: 'silent' })
  app.register(remoteConsole, { consoleRoot, url: studio, token })
  const url = await listen({ app }, '127.0.0.1', port)
  const stopped = new Promise<void>((stop) => onStopSignal(stop))
  print(options, { data: { url, studio }, text: `The console of ${studio} is at ${url}` })
  await stopped
}

async function assertStudio(options: ConnectionOptions): Promise<void> {
  const client = await connect(options)
  try {
    const { capabilities } = await client.getConfig({}, { signal: AbortSignal.timeout(10_000) })
    if (!capabilities)
      throw new Error('Something else answers there. Does --url end with the prefix of the plugin?')
  } catch (error) {
    throw new Error(`Studio cannot be reached. ${toErrorInfo(error).message}`)
  }
}
