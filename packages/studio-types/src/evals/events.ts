import Type, { type Static } from 'typebox'

export const EvalEvent = Type.Never()
export type EvalEvent = Static<typeof EvalEvent>
