import type { RuntimeContext } from '@greenroom/studio-runtime'
import {
  type Caller,
  type callRoutes,
  isRecord,
  type JsonObject,
  type RouteInput,
  type SocketHandler,
  StudioError,
} from '@greenroom/studio-types'
import type { Line } from './call.ts'
import { findCall } from './routes.ts'
import type { Switchboard } from './switchboard.ts'

/** The code that tells a client to come back, here with `call`. */
const SERVICE_RESTART = 1012

/** Serves `WS /v1/chat`. The caller sends `{text}`, and closing the socket hangs up. */
export function serveChat(
  { stores }: RuntimeContext,
  switchboard: Switchboard,
  input: RouteInput<typeof callRoutes.chat>,
  caller: Caller,
): SocketHandler {
  const { org, env } = caller
  return async (socket) => {
    const line: Line = {
      send: (entry) => socket.send(entry),
      close: (why) =>
        why === 'ended'
          ? socket.close()
          : socket.close(SERVICE_RESTART, 'Connect again with ?call= to go on.'),
    }
    const dial = { from: input.from, metadata: readMetadata(input.metadata) }
    const conversation = await (input.call === undefined
      ? switchboard.dial({ org, env, name: input.agent }, dial, line)
      : switchboard.redial(await findCall(stores, input.call, caller), line))
    return {
      message({ text }) {
        if (typeof text !== 'string' || !text.trim())
          throw new StudioError('bad_request', 'Each frame must be {"text": "…"}, with some text.')
        conversation.hear(text)
      },
      closed: () => conversation.hangUp(line),
    }
  }
}

function readMetadata(text: string | undefined): JsonObject | undefined {
  if (text === undefined) return undefined
  try {
    const value: JsonObject = JSON.parse(text)
    // What is nested too deeply to be stored cannot be written again.
    if (isRecord(value) && JSON.stringify(value)) return value
  } catch {
    // Refused below.
  }
  throw new StudioError('bad_request', 'metadata must be a JSON object.')
}
