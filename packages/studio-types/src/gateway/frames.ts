import type { Static } from 'typebox'
import * as Type from 'typebox'
import { JsonObject, type JsonValue, OptionalJson, OptionalNumber, OptionalString, oneOf } from '../json.ts'
import type { Env } from './access.ts'
import type { CallEnd, CallStart } from './call.ts'
import type { Greeting } from './definition.ts'

export const AppTool = Type.Object({
  name: Type.String({ pattern: '^[A-Za-z][A-Za-z0-9_]{0,63}$' }),
  description: Type.String(),
  parameters: JsonObject,
  side_effect: Type.Optional(oneOf('read', 'write', 'irreversible')),
  announce: OptionalString,
  timeout_s: Type.Optional(Type.Number({ exclusiveMinimum: 0, maximum: 300 })),
})
export type AppTool = Static<typeof AppTool>

const AppTools = Type.Array(AppTool, { maxItems: 128 })

export const AppConfig = Type.Object({
  tools: Type.Optional(AppTools),
  greeting: Type.Optional(
    Type.Unsafe<Greeting | null>(
      Type.Union([Type.Object({ say: Type.String() }), Type.Object({ reply: Type.String() }), Type.Null()]),
    ),
  ),
  state_fields: Type.Optional(Type.Array(Type.Object({ name: Type.String(), visibility: OptionalString }))),
  /** When the model may end the call. With `null` it cannot. */
  hangup: Type.Optional(Type.Union([Type.Object({ when: Type.String() }), Type.Null()])),
})
export type AppConfig = Static<typeof AppConfig>

/** The `data` of each command that an app may send. */
export const appCommands = {
  'agent.register': Type.Object({
    sdk: OptionalString,
    host: OptionalString,
    takes_unclaimed: Type.Optional(Type.Boolean()),
  }),
  'agent.configure': Type.Object({ config: AppConfig }),
  'agent.drain': Type.Object({}),
  'state.set': Type.Object({ state: JsonObject, changed: Type.Optional(Type.Array(Type.String())) }),
  'prompt.set': Type.Object({ name: oneOf('identity', 'tools', 'view'), text: Type.String() }),
  'tools.set': Type.Object({ tools: AppTools }),
  'tool.result': Type.Object({
    call_id: Type.String(),
    name: OptionalString,
    output: OptionalJson,
    error: OptionalString,
    summary: OptionalString,
    duration_s: OptionalNumber,
  }),
  'call.hangup': Type.Object({}),
  ping: Type.Object({}),
}

export type CommandData = { [Type in keyof typeof appCommands]: Static<(typeof appCommands)[Type]> }

/** From an app to the gateway. `call` is `null` in those that are about the agent. */
export type AppCommand = {
  [Type in keyof CommandData]: {
    type: Type
    agent: string
    call: string | null
    id?: string
    data: CommandData[Type]
  }
}[keyof CommandData]

export interface EntryData {
  'agent.registered': { app: string; sdk?: string; env: Env }
  'agent.configured': { changed: string[] }
  'agent.draining': { app: string; env: Env; handed: number; parked: number }
  'call.started': CallStart
  /** The call is now this socket's. It must send the prompt and the tools again. */
  'call.attached': { app: string; started: CallStart; state: JsonObject; seq: number }
  /** Ephemeral: the call goes on, with another holder or at another gateway. */
  'call.detached': Record<string, never>
  'call.ended': CallEnd
  'turn.user': { text: string; run: string }
  /** With `interrupted`, the text is what the caller heard. A later one with the same `speech_id` replaces it. */
  'turn.agent': { text: string; speech_id: string; interrupted?: boolean; run?: string }
  /** Ephemeral, and for the caller: the next piece of a `turn.agent`. */
  'agent.delta': { text: string; speech_id: string }
  /** Ephemeral, and for the caller: what to say while a tool runs. */
  'agent.announce': { text: string }
  /** Ephemeral, and for the caller: the agent has no more to say until the caller speaks. */
  'agent.listening': Record<string, never>
  /** `idempotency_key` stays the same when a handover sends the call again. */
  'tool.call': { call_id: string; name: string; arguments: JsonValue; idempotency_key: string }
  'tool.result': CommandData['tool.result']
  'state.changed': CommandData['state.set']
  'prompt.changed': { name: string; hash: string; chars: number }
  'tools.changed': { visible: string[] }
  error: { code: string; message: string; recoverable: boolean; command?: string; id?: string }
  pong: Record<string, never>
}

/** From the gateway to an app or a text caller. Those of a call that are not ephemeral are its stored log. */
export type Entry<Type extends keyof EntryData = keyof EntryData> = {
  [Each in Type]: {
    seq: number
    /** Seconds since the epoch. */
    ts: number
    call: string | null
    agent: string
    type: Each
    ephemeral: boolean
    data: EntryData[Each]
  }
}[Type]

export const Entry = Type.Unsafe<Entry>({ type: 'object' })
