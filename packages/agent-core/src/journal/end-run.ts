import {
  type AssistantPart,
  abandon,
  type ErrorInfo,
  isActive,
  type JournalEventOf,
  type JsonValue,
  noUsage,
  type ToolCallPart,
  toErrorInfo,
  toolCallsOf,
  toolMessage,
} from '@greenroom/studio-types'
import { PromptCancelledError } from '../errors.ts'
import { RunPaused, type RunScope } from './run-scope.ts'

type Stop = 'failed' | 'cancelled' | 'interrupted'

export interface OpenCall {
  turn: number
  call: ToolCallPart
  started?: JournalEventOf<'tool_start'>
}

/** The calls of the latest turn that have no result yet. */
export function openCalls(scope: RunScope): OpenCall[] {
  const turnEnd = scope.last('turn_end')
  if (!turnEnd) return []
  const open = new Map(
    toolCallsOf(turnEnd.message).map((call): [string, OpenCall] => [call.id, { turn: turnEnd.turn, call }]),
  )
  for (const event of scope.events.slice(scope.events.lastIndexOf(turnEnd))) {
    if (event.type === 'tool_start') Object.assign(open.get(event.callId) ?? {}, { started: event })
    if (event.type === 'tool_end') open.delete(event.callId)
  }
  return [...open.values()]
}

/** Runs `work` as the life of a run, and records how it ended. What `work` throws is thrown on. */
export async function settleRun<Value>(
  scope: RunScope,
  signal: AbortSignal,
  work: () => Promise<Value>,
  outputOf?: (value: Value) => JsonValue | undefined,
): Promise<Value> {
  try {
    const value = await work()
    scope.record({ type: 'run_end', status: 'completed', output: outputOf?.(value) })
    return value
  } catch (error) {
    // A shutdown pauses a run that has a pending approval, and the abort that follows must not cancel it.
    if (scope.status === 'paused') throw error
    if (error instanceof RunPaused) scope.record({ type: 'run_pause' })
    else if (signal.aborted) stopRun(scope, 'cancelled')
    else if (error instanceof PromptCancelledError) stopRun(scope, 'cancelled', toErrorInfo(error))
    else stopRun(scope, 'failed', toErrorInfo(error))
    throw error
  }
}

/**
 * Ends a run from its journal alone, so it serves a live run and one whose process has died alike.
 * Partial text is kept and no call is left without a result, but an interrupted run keeps what a resume
 * can still do. One that waits for a person is paused instead of interrupted.
 */
export function stopRun(scope: RunScope, status: Stop, error?: ErrorInfo): void {
  if (!scope.status || !isActive(scope.status)) return
  const resumable = status === 'interrupted'
  for (const child of scope.children.values()) stopRun(child, resumable ? status : 'cancelled')
  keepDraft(scope)
  if (!resumable) {
    for (const pause of scope.pending())
      scope.record({ type: 'pause_end', pause: abandon(pause, 'cancelled') })
  }
  for (const { turn, call, started } of openCalls(scope)) {
    const wasRunning = started && !started.resumable
    if (resumable && !wasRunning) continue
    const how = status === 'failed' ? 'stopped by a failure of the run' : status
    const message = wasRunning
      ? `This call was ${how} while it ran; outcome unknown.`
      : `This call was ${how} before it could finish.`
    const error = { name: 'ToolCallError', code: wasRunning ? 'outcome_unknown' : 'cancelled', message }
    scope.record({
      type: 'tool_end',
      turn,
      callId: call.id,
      toolName: call.function.name,
      message: toolMessage(call, message, true),
      error,
    })
  }
  if (!resumable || scope.pending().length === 0) scope.record({ type: 'run_end', status, error })
  else if (scope.status === 'running') scope.record({ type: 'run_pause' })
}

function keepDraft(scope: RunScope): void {
  const draft = scope.draft()
  if (!draft) return
  const { turn, reasoning, text } = draft
  const content: AssistantPart[] = []
  if (reasoning) content.push({ type: 'reasoning', text: reasoning })
  if (text) content.push({ type: 'text', text })
  scope.record({
    type: 'turn_end',
    turn,
    message: { role: 'assistant', content, partial: true },
    usage: noUsage,
    cost: 0,
  })
}
