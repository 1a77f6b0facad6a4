import type { Static } from 'typebox'
import * as Type from 'typebox'
import { AgentStreamEvent } from '../agents/events.ts'
import { EvalEvent } from '../evals/events.ts'
import { PauseEvent } from '../pauses/pause.ts'
import { PipelineEvent } from '../pipelines/events.ts'
import { StudioSessionLogEvent } from '../sessions/logs.ts'
import { StepEvent } from '../steps/events.ts'
import { HeartbeatEvent, RunStatusEvent, streamEvent } from './events.ts'

const OwnEvent = Type.Union([
  AgentStreamEvent,
  PauseEvent,
  RunStatusEvent,
  StudioSessionLogEvent,
  HeartbeatEvent,
  PipelineEvent,
  EvalEvent,
  StepEvent,
])

const ChildEvent = streamEvent('child_event', {
  runId: Type.String(),
  key: Type.String(),
  event: Type.Object({ type: Type.String() }),
})

/** An event of a run inside one that is not an agent. `key` says which part of the parent started it. */
export interface ChildRunEvent extends Omit<Static<typeof ChildEvent>, 'event'> {
  event: AgentRunStreamEvent
}

/** One line of the stream of a run of any kind. */
export type AgentRunStreamEvent = Static<typeof OwnEvent> | ChildRunEvent
export const AgentRunStreamEvent = Type.Unsafe<AgentRunStreamEvent>(
  Type.Union([...OwnEvent.anyOf, ChildEvent]),
)
