import type { ContextDocument, ModelInfo, Source, ToolDefinition, Usage } from '../agents/completion.ts'
import type { AssistantMessage, Message, ToolMessage } from '../agents/message.ts'
import type { AgentTraceOptions, GuardrailDecision, RunWarning } from '../agents/run.ts'
import type { EvalFact } from '../evals/journal.ts'
import type { RunFork } from '../forks/fork.ts'
import type { ErrorInfo } from '../http/error-response.ts'
import type { JsonObject, JsonValue } from '../json.ts'
import type { Pause } from '../pauses/pause.ts'
import type { PipelineFact } from '../pipelines/journal.ts'
import type { RunKind } from '../runs/run.ts'
import type { StepFact } from '../steps/events.ts'

/** What a caller chose for one run. Stored, so that a resumed run goes on in the same way. */
export interface RunOptions {
  /** A `provider:model` ref. */
  model?: string
  /** In place of the agent's own. */
  instructions?: string
  maxTurns?: number
  toolConcurrency?: number
  userId?: string
  metadata?: JsonObject
  trace?: AgentTraceOptions
  /**
   * The conversation in the agent's memory. With `addsHistory`, the run brought messages that it lacks: its
   * history from the position `addsFrom`, or all of it.
   */
  memory?: { sessionId: string; metadata?: JsonObject; addsHistory?: boolean; addsFrom?: number }
  /** Set on every run of a forked session. Its thread stands in for memory, which is neither read nor written. */
  inFork?: true
  /** Set on the run that a fork starts with. */
  fork?: RunFork
}

export interface RunStarted {
  type: 'run_start'
  kind: RunKind
  targetId: string
  name?: string
  /** `key` is the call or stage that started a nested run. */
  parent?: { id: string; key?: string }
  /** `logStart` is the sequence of the first session log that this run writes. */
  session?: { id: string; logStart: number }
  options?: RunOptions
  /** An agent's prompt. */
  message?: Message
  /** A guardrail refused the prompt, so it does not enter the history. */
  blocked?: true
  /** The input of any other kind of run. */
  input?: JsonValue
}

export interface TurnStarted {
  type: 'turn_start'
  turn: number
  model: ModelInfo
  /** The hash of the request's `RequestSetup`. */
  setup: string
  /** The request held the messages of the thread before this position. */
  messageCount: number
  toolCount: number
  documentCount: number
  /** How many messages the model got, when memory made that differ from `messageCount`. */
  sentCount?: number
  /** A fork took the turn over from the run that it forked, and called no model. */
  inherited?: true
}

/** What a run's prompt found. It goes with every model call of the run, beside the setup. */
export interface Retrieved {
  documents: ContextDocument[]
  tools: (ToolDefinition & { score: number })[]
}

/** What a run recalled. It stands in for the first `replaces` messages of the thread. */
export interface MemoryLoaded {
  type: 'memory_load'
  replaces: number
  /** Messages that the thread holds too are given as ranges of its positions, and not copied. */
  history: (Message | [from: number, to: number])[]
}

export interface TurnEnded {
  type: 'turn_end'
  turn: number
  message: AssistantMessage
  usage: Usage
  cost?: number
  finishReason?: string
  firstDeltaMs?: number
  attempts?: number
  sources?: Source[]
  /** By call id, the text of arguments that were not a JSON object. */
  rawArguments?: Record<string, string>
  /** The usage and the cost are not known yet, and come in a `turn_report`. */
  reportFollows?: true
}

/** What an agent with a loop of its own tells of a model call, which it does only once the call's tools have run. */
export interface TurnReported {
  type: 'turn_report'
  turn: number
  model: ModelInfo
  usage: Usage
  cost?: number
  finishReason?: string
  /** Such a call is first heard of when it answers, which is later than this. */
  startedAt: number
  /** The loop's own requests for approval, which it must be given back with the decisions. */
  approvals?: JsonObject[]
}

export interface ToolStarted {
  type: 'tool_start'
  turn: number
  callId: string
  toolName: string
  /** Set when they differ from what the model wrote. */
  args?: JsonValue
  /** The tool journals its own progress, so entering it again repeats nothing. */
  resumable?: true
}

/** A call that was refused or had bad arguments ends without having started. */
export interface ToolEnded {
  type: 'tool_end'
  turn: number
  callId: string
  toolName: string
  message: ToolMessage
  error?: ErrorInfo
  /** The tool did not run: this is its result in the run that was forked. */
  reused?: true
  /** The tool did not run: whoever made the fork wrote this result. */
  edited?: true
}

export interface RunEnded {
  type: 'run_end'
  status: 'completed' | 'failed' | 'cancelled' | 'interrupted'
  /** An agent's output is its last message, and is repeated here only when there is none. */
  output?: JsonValue
  error?: ErrorInfo
}

export type RunFact =
  | RunStarted
  | TurnStarted
  | TurnEnded
  | TurnReported
  | ToolStarted
  | ToolEnded
  | RunEnded
  | MemoryLoaded
  | EvalFact
  | PipelineFact
  | StepFact
  | { type: 'memory_save'; turn: number }
  | { type: 'retrieval_start' }
  | ({ type: 'retrieval_end' } & Retrieved)
  | { type: 'warning'; warning: RunWarning }
  | { type: 'guardrail'; turn?: number; decision: GuardrailDecision }
  | { type: 'pause_start'; pause: Pause }
  | { type: 'pause_end'; pause: Pause }
  | { type: 'run_pause' }
  | { type: 'run_resume' }

export interface EventStamp {
  /** Counts from 1 through a run and the runs nested in it. */
  seq: number
  /** Milliseconds since the epoch. */
  at: number
  runId: string
  /** Where the event's `message` stands in its thread. */
  position?: number
}

export type JournalEvent = RunFact & EventStamp
export type JournalEventOf<Type extends RunFact['type']> = Extract<RunFact, { type: Type }> & EventStamp

/** What an unfinished model call has written so far. */
export interface Draft {
  runId: string
  turn: number
  reasoning: string
  text: string
}
