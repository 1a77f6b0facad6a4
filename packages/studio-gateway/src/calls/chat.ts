import type { RuntimeContext } from '@greenroom/studio-runtime'
import {
  type Caller,
  type callRoutes,
  type Entry,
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
export const SERVICE_RESTART = 1012

/** What a caller whose key cannot read calls is sent: the conversation, and nothing of the agent's workings. */
const SPOKEN = new Set<Entry['type']>([
  'call.started',
  'call.ended',
  'turn.user',
  'turn.agent',
  'agent.delta',
  'agent.announce',
  'agent.listening',
  'error',
])

/** Serves `WS /v1/chat`. The caller sends `{text}`, and closing the socket hangs up. */
export function serveChat(
  { stores }: RuntimeContext,
  switchboard: Switchboard,
  input: RouteInput<typeof callRoutes.chat>,
  caller: Caller,
): SocketHandler {
  const { org, env } = caller
  const readsCalls = caller.scopes.includes('calls')
  return async (socket) => {
    const line: Line = {
      send: (entry) => void ((readsCalls || SPOKEN.has(entry.type)) && socket.send(entry)),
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
      closed: () => conversation.call.endQuietly('caller_hung_up', 'caller'),
    }
  }
}

function readMetadata(text: string | undefined): JsonObject | undefined {
  if (text === undefined) return undefined
  try {
    const value: JsonObject = JSON.parse(text)
    if (isRecord(value)) return value
  } catch {
    // Refused below.
  }
  throw new StudioError('bad_request', 'metadata must be a JSON object.')
}
