import type { Static } from 'typebox'
import * as Type from 'typebox'
import { JsonValue, OptionalString, oneOf } from '../json.ts'
import { Env, Scope } from './access.ts'
import { Seconds } from './call.ts'
import { Definition } from './definition.ts'
import { Judge, Persona } from './review.ts'

const orNull = <Schema extends Type.TSchema>(schema: Schema) => Type.Union([schema, Type.Null()])
const text = (maxLength: number) => Type.String({ minLength: 1, maxLength })

/** One release of a no-code agent. */
export const HostedAgent = Type.Object({
  name: Type.String(),
  env: Env,
  release: Type.Integer(),
  definition: Definition,
  author: Type.String(),
  note: Type.String(),
  saved_at: Seconds,
  stopped: Type.Boolean(),
})
export type HostedAgent = Static<typeof HostedAgent>

export const HostedApp = Type.Object({
  name: Type.String(),
  kind: oneOf('studio'),
  release: Type.Integer(),
  live_release: orNull(Type.Integer()),
  failed_why: orNull(Type.String()),
  stopped: Type.Boolean(),
  created_by: Type.String(),
  created_at: Seconds,
})
export type HostedApp = Static<typeof HostedApp>

export const Release = Type.Object({
  name: Type.String(),
  release: Type.Integer(),
  sha256: Type.String(),
  bytes: Type.Integer(),
  author: Type.String(),
  note: Type.String(),
  created_at: Seconds,
})
export type Release = Static<typeof Release>

export const UsageRow = Type.Object({
  org: Type.String(),
  env: Env,
  name: Type.String(),
  day: Type.String({ description: 'A UTC date' }),
  seconds: Type.Number(),
})
export type UsageRow = Static<typeof UsageRow>

export const TryResult = Type.Object({
  /** What was sent, with secrets masked. Absent when the arguments were refused. */
  request: Type.Optional(
    Type.Object({
      method: Type.String(),
      url: Type.String(),
      headers: Type.Array(Type.Object({ name: Type.String(), value: Type.String() })),
      body: orNull(Type.String()),
    }),
  ),
  status: orNull(Type.Integer()),
  body: JsonValue,
  error: orNull(Type.String()),
  /** The text that the model would read. */
  model_reads: Type.String(),
  duration_ms: Type.Number(),
})
export type TryResult = Static<typeof TryResult>

/** How an agent of any kind behaves on a call. Settings belong to an env, and a deploy carries them over. */
export const AgentSettings = Type.Object(
  {
    model: Type.Optional(Type.String({ description: 'A `provider:model` ref' })),
    language: Type.Optional(Type.String({ maxLength: 35, description: 'Such as `es-ES`' })),
    timezone: Type.Optional(
      Type.String({ maxLength: 100, description: 'Such as `Europe/Madrid`. It decides `today` on a call' }),
    ),
    voice: Type.Optional(Type.Object({ provider: OptionalString, name: text(200) })),
    greeting: Type.Optional(Type.String({ maxLength: 1000, description: 'Said when the agent has none' })),
    knowledge: Type.Optional(Type.String({ maxLength: 20_000, description: 'Always in the prompt' })),
    documents: Type.Optional(
      Type.Array(Type.Object({ name: text(200), text: text(200_000) }), {
        maxItems: 50,
        description: 'Markdown that the `search` tool finds passages in',
      }),
    ),
    memory: Type.Optional(Type.Boolean({ description: "Offers `recall`: a caller's earlier calls" })),
    personas: Type.Optional(Type.Array(Persona, { maxItems: 50 })),
    judges: Type.Optional(Type.Array(Judge, { maxItems: 20 })),
    lexicon: Type.Optional(
      Type.Object({
        said: Type.Array(Type.Object({ word: text(100), spoken: text(200) }), { maxItems: 500 }),
        heard: Type.Array(text(100), { maxItems: 500 }),
      }),
    ),
  },
  { additionalProperties: false },
)
export type AgentSettings = Static<typeof AgentSettings>

export const SecretInfo = Type.Object({ name: Type.String(), set_by: Type.String(), set_at: Seconds })
export type SecretInfo = Static<typeof SecretInfo>

export const KeyEnv = oneOf('sandbox', 'production', 'both')

export const KeyInfo = Type.Object({
  id: Type.String(),
  name: Type.String(),
  /** A key for both picks one with the `greenroom-env` header, and may deploy. */
  env: KeyEnv,
  scopes: Type.Array(Scope),
  /** Enough of the key to know it by. */
  hint: Type.String(),
  created_by: Type.String(),
  created_at: Seconds,
})
export type KeyInfo = Static<typeof KeyInfo>

export const Quotas = Type.Object({
  hosted_apps: Type.Optional(
    Type.Integer({ minimum: 0, description: 'For each env. Absent, there is no limit' }),
  ),
})

export const Org = Type.Object({ name: Type.String(), quotas: Quotas, created_at: Seconds })
export type Org = Static<typeof Org>

/** The posting of a call's results to `send_to`. */
export const CallDelivery = Type.Object({
  call: Type.String(),
  agent: Type.String(),
  url: Type.String(),
  status: oneOf('pending', 'delivered', 'failed'),
  attempts: Type.Integer(),
  error: OptionalString,
  created_at: Seconds,
  next_attempt_at: Type.Optional(Seconds),
})
export type CallDelivery = Static<typeof CallDelivery>
