import type { Static } from 'typebox'
import * as Type from 'typebox'
import { Message } from '../agents/message.ts'
import { OptionalObject, Timestamp } from '../json.ts'
import { RecordedCall } from './fork.ts'

/** A run as an eval case. It holds all that it needs, so it outlives the run. */
export const KeptCase = Type.Object({
  id: Type.String({ description: 'The id of the run' }),
  input: Type.Union([Type.String(), Type.Array(Message)]),
  expected: Type.String(),
  expectedTools: Type.Array(Type.Object({ name: Type.String(), args: OptionalObject })),
  toolResults: Type.Array(RecordedCall),
  approvals: Type.Boolean(),
  metadata: Type.Object({ keptAt: Timestamp }),
})
export type KeptCase = Static<typeof KeptCase>
