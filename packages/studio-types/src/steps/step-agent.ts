import type { Static } from 'typebox'
import * as Type from 'typebox'
import { OptionalNumber, OptionalString, recordOf } from '../json.ts'

const Schema = Type.Unsafe<Record<string, unknown>>({ type: 'object', description: 'JSON Schema 2020-12' })
const Description = Type.Optional(Type.Union([Type.String(), Type.Null()]))

export const StepTransition = Type.Union([
  Type.Object({ kind: Type.Literal('continue'), target: Type.String() }),
  Type.Object({
    kind: Type.Literal('pause'),
    signal: Type.String(),
    resumeStep: Type.String(),
    timeoutStep: OptionalString,
  }),
  Type.Object({ kind: Type.Literal('terminate') }),
  Type.Object({ kind: Type.Literal('fail') }),
])
export type StepTransition = Static<typeof StepTransition>

/** The part of a manifest that Studio reads. `@greenroom/agent-steps` defines the whole. */
const Manifest = Type.Object({
  entry: Type.String(),
  steps: recordOf(
    Type.Object({
      description: Description,
      capabilities: Type.Optional(Type.Array(Type.String())),
      timeoutMs: Type.Union([Type.Number(), Type.Null()]),
      retry: Type.Optional(Type.Object({ maxAttempts: OptionalNumber })),
      inputSchema: Type.Union([Schema, Type.Null()]),
      transitions: Type.Array(StepTransition),
    }),
  ),
})

export const StudioStepAgent = Type.Object({
  name: Type.String(),
  description: OptionalString,
  manifest: Manifest,
  graph: Type.Object({ warnings: Type.Array(Type.String()) }),
  input: Type.Union([Type.Object({ jsonSchema: Schema, example: Type.Unknown() }), Type.Null()]),
})
export type StudioStepAgent = Static<typeof StudioStepAgent>
