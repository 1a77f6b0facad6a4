import {
  callKey,
  type FinishedCall,
  type ForkRequest,
  finishedCalls,
  type JournalEvent,
  noUsage,
  type RecordedCall,
  type RunFact,
  type RunFork,
  StudioError,
  type ToolEnded,
  toolCallsOf,
  toolMessage,
} from '@greenroom/studio-types'
import type { StoredRun } from './stored-run.ts'

export interface ForkPlan {
  turn: number
  /** How many messages of the thread the fork shares. */
  shared: number
  /** The turns that are not run again. Absent when the fork starts at the prompt. */
  inherited?: RunFact[]
  fork: RunFork
}

const refusal = (message: string): StudioError => new StudioError('bad_request', message)

/** Works out where a fork leaves its run, and what it takes along. */
export function planFork(source: StoredRun, request: ForkRequest): ForkPlan {
  const own = source.events.filter(({ runId }) => runId === source.record.id)
  const edit = request.toolResult && editedResult(own, request.toolResult, request.turn)
  const turn = edit?.turn ?? request.turn ?? 1
  const turns = own.filter((event) => event.type === 'turn_start').length || 1
  if (turn > turns) throw refusal(`turn must be at most ${turns}: the run made no more model calls.`)
  const nextTurn = edit ? turn + 1 : turn
  if (request.message !== undefined && nextTurn > 1)
    throw refusal('message starts the run over, so it cannot go with toolResult or a later turn.')

  const calls = finishedCalls(source.events).filter(({ ran }) => ran)
  const later = calls.filter(({ end }) => end.runId !== source.record.id || end.turn >= nextTurn)
  const { tools = 'recorded', reuse = true } = request
  const fork = reuse
    ? { tools, reusesBefore: nextTurn, recorded: withOlder(later, source.start.options?.fork?.recorded) }
    : { tools, reusesBefore: 1, recorded: [] }
  if (nextTurn === 1) return { turn, shared: source.history.end, fork }

  const cut = own.findIndex((event) => event.type === 'turn_start' && event.turn === nextTurn)
  const before = cut < 0 ? own : own.slice(0, cut)
  const replaced = before.find(
    (event) => event.type === 'tool_end' && event.turn === edit?.turn && event.callId === edit.callId,
  )
  const ran = new Set<JournalEvent>(calls.map(({ end }) => end))
  const inherited = before.flatMap((event) =>
    edit && event === replaced ? edit : inherit(event, ran.has(event)),
  )
  if (edit && !replaced) inherited.push(edit)
  const last = before.findLast(({ position }) => position !== undefined)
  return { turn, shared: replaced?.position ?? (last?.position ?? 0) + 1, inherited, fork }
}

/** A fork of a fork can still use what the first run recorded and the second had no call for. */
function withOlder(finished: FinishedCall[], older: RecordedCall[] = []): RecordedCall[] {
  const calls = finished.map(({ call }) => call)
  const known = new Set(calls.map(callKey))
  return [...calls, ...older.filter((call) => !known.has(callKey(call)))]
}

function editedResult(
  own: JournalEvent[],
  { callId, result, isError }: NonNullable<ForkRequest['toolResult']>,
  wanted?: number,
): ToolEnded {
  const [found, rival] = own.flatMap((event) =>
    event.type === 'turn_end' && !event.message.partial && event.turn === (wanted ?? event.turn)
      ? toolCallsOf(event.message).flatMap((call) => (call.id === callId ? { turn: event.turn, call } : []))
      : [],
  )
  if (!found) throw refusal(`toolResult.callId names no call of ${wanted ? `turn ${wanted}` : 'this run'}.`)
  if (rival)
    throw refusal(`Turns ${found.turn} and ${rival.turn} both have a call of that id. Give the turn.`)
  const { turn, call } = found
  const message = toolMessage(call, result, isError)
  const error = isError
    ? { name: 'ToolCallError', message: 'The result was edited to be an error.' }
    : undefined
  return { type: 'tool_end', turn, callId, toolName: call.function.name, message, error, edited: true }
}

/** An event as the fork records it. The fork spent nothing on it, and waited for nobody. */
function inherit(event: JournalEvent, ran: boolean): RunFact[] {
  switch (event.type) {
    case 'memory_load':
    case 'retrieval_start':
    case 'retrieval_end':
      return [{ ...event }]
    case 'turn_start':
      return [{ ...event, inherited: true }]
    case 'turn_end':
      return [{ ...event, usage: noUsage, cost: 0, firstDeltaMs: undefined, attempts: undefined }]
    case 'turn_report':
      return [{ ...event, usage: noUsage, cost: 0, startedAt: Date.now() }]
    case 'tool_end':
      return [ran && !event.edited ? { ...event, reused: true } : { ...event }]
    default:
      return []
  }
}
