import type { StudioClient } from '@greenroom/studio-client'
import { type Command, Option } from 'commander'

export interface ConnectionOptions {
  url: string
  token?: string
}

/** For a command that talks to a running Studio. */
export function withConnection(command: Command): Command {
  return command
    .addOption(
      new Option('--url <url>', 'where Studio is').env('GREENROOM_URL').default('http://127.0.0.1:4021'),
    )
    .addOption(new Option('--token <token>', 'its token, or a key').env('GREENROOM_TOKEN'))
}

export async function connect({ url, token }: ConnectionOptions): Promise<StudioClient> {
  const { createStudioClient } = await import('@greenroom/studio-client')
  return createStudioClient({ baseUrl: url, token })
}
