import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Count, OptionalNumber, OptionalString, oneOf } from '../json.ts'
import { EvalVerdict } from './result.ts'

export const EvalCell = Type.Object({
  name: Type.String(),
  required: Type.Boolean(),
  outcome: EvalVerdict,
  passedTrials: Count,
  value: OptionalNumber,
})
export type EvalCell = Static<typeof EvalCell>

/** A case's result with no payloads: one line of a grid, and all that a comparison needs. */
export const EvalRow = Type.Object({
  index: Count,
  id: Type.String(),
  outcome: EvalVerdict,
  input: Type.String({ description: 'The start of it, as text' }),
  output: OptionalString,
  problem: Type.Optional(Type.String({ description: 'Why the case did not pass' })),
  traceId: Type.String(),
  passedTrials: Count,
  trials: Count,
  durationMs: Type.Number(),
  cells: Type.Array(EvalCell),
})
export type EvalRow = Static<typeof EvalRow>

/** In the order that a comparison lists them. */
export const EvalChange = oneOf('regressed', 'improved', 'added', 'removed', 'changed', 'unchanged')
export type EvalChange = Static<typeof EvalChange>

export const EvalPair = Type.Object({
  id: Type.String(),
  change: EvalChange,
  baseline: Type.Optional(EvalRow),
  current: Type.Optional(EvalRow),
})
export type EvalPair = Static<typeof EvalPair>

export const EvalComparison = Type.Object({
  counts: Type.Object({
    regressed: Count,
    improved: Count,
    added: Count,
    removed: Count,
    changed: Count,
    unchanged: Count,
  }),
  pairs: Type.Array(EvalPair),
})
export type EvalComparison = Static<typeof EvalComparison>
