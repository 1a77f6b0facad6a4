import type { Static } from 'typebox'
import * as Type from 'typebox'
import { ErrorInfo } from '../http/error-response.ts'
import { Count, OptionalObject, OptionalString, oneOf, Timestamp } from '../json.ts'
import { Payload, SharedState } from './events.ts'

const Key = Type.String({ minLength: 1, maxLength: 256, pattern: '^[^\\u0000]*$' })

export const StepRunWait = Type.Object({
  signal: Type.String(),
  correlationId: Type.String(),
  pauseId: Type.String({ description: 'Names this pause, and no later one on the same signal' }),
  isJob: Type.Optional(
    Type.Boolean({ description: 'A job reports on the signal. `correlationId` is its run' }),
  ),
  resumeStep: Type.String(),
  timeoutStep: OptionalString,
  missingStep: Type.Optional(Type.String({ description: 'The agent no longer has this step' })),
  signalled: Type.Boolean({ description: 'The signal has come, and is kept until the run can take it' }),
})
export type StepRunWait = Static<typeof StepRunWait>

export const StepRunSummary = Type.Object({
  runId: Type.String(),
  agent: Type.String(),
  status: oneOf('running', 'paused', 'completed', 'failed', 'cancelled'),
  title: OptionalString,
  parentId: OptionalString,
  stepName: Type.String({ description: 'The step that runs next, or that paused or ended the run' }),
  stepOrder: Count,
  output: Payload,
  error: Type.Optional(ErrorInfo),
  waiting: Type.Optional(StepRunWait),
  wakeAt: Type.Optional(Type.String({ description: 'When a delay ends or a pause times out' })),
  startedAt: Timestamp,
})
export type StepRunSummary = Static<typeof StepRunSummary>

export const StepRun = Type.Object({ ...StepRunSummary.properties, stepInput: Payload, shared: SharedState })
export type StepRun = Static<typeof StepRun>

export const StepRunOptions = Type.Object({
  idempotencyKey: Type.Optional(Key),
  organizationId: OptionalString,
  tenantId: OptionalString,
  metadata: OptionalObject,
})
export type StepRunOptions = Static<typeof StepRunOptions>

export const StepResume = Type.Object({ fromStepName: OptionalString, fromStepInput: Payload })
export type StepResume = Static<typeof StepResume>

export const StepSignal = Type.Object({
  name: Key,
  correlationId: Key,
  payload: Payload,
  id: Type.Optional(Key),
  pauseId: Type.Optional(Key),
})
export type StepSignal = Static<typeof StepSignal>

export const SignalReceipt = Type.Object({
  matched: Count,
  kept: Type.Boolean({ description: 'Nothing waited, so the next run to pause on it will get it' }),
})
export type SignalReceipt = Static<typeof SignalReceipt>
