import { textOf, toolCallsOf } from '../agents/content.ts'
import { internalCallId } from '../agents/projection.ts'
import type { JournalEvent, JournalEventOf } from '../journal/events.ts'
import type { JsonValue } from '../json.ts'
import { isRecord } from '../validation.ts'
import type { RecordedCall } from './fork.ts'

export interface FinishedCall {
  call: RecordedCall
  end: JournalEventOf<'tool_end'>
  /** The result is the tool's own, and not a refusal or the note of a run that stopped. */
  ran: boolean
}

const STOPPED = ['outcome_unknown', 'cancelled']

/** The calls that have a result, in the order that they were made. The first event is that of the outer run. */
export function finishedCalls(events: readonly JournalEvent[]): FinishedCall[] {
  const agents = new Map<string, string>()
  const made = new Map<string, { name: string; args: JsonValue; started?: true; finished?: FinishedCall }>()
  const keyOf = ({ runId, turn }: { runId: string; turn: number }, callId: string): string =>
    `${runId} ${internalCallId(turn, callId)}`
  for (const event of events) {
    if (event.type === 'run_start' && event !== events[0]) agents.set(event.runId, event.targetId)
    if (event.type === 'turn_end') {
      for (const { id, function: call } of toolCallsOf(event.message))
        made.set(keyOf(event, id), { name: call.name, args: call.arguments })
    }
    if (event.type !== 'tool_start' && event.type !== 'tool_end') continue
    const known = made.get(keyOf(event, event.callId))
    if (!known) continue
    if (event.type === 'tool_start') known.started = true
    else {
      const call = { agent: agents.get(event.runId), name: known.name, args: known.args, ...resultOf(event) }
      const ran = known.started ? !STOPPED.includes(event.error?.code ?? '') : event.reused || event.edited
      known.finished = { call, end: event, ran: ran === true }
    }
  }
  return [...made.values()].flatMap(({ finished }) => finished ?? [])
}

function resultOf({ message }: JournalEventOf<'tool_end'>): Pick<RecordedCall, 'result' | 'isError'> {
  const content = message.content.flatMap((part) => part.content)
  const isText = content.length === 1 && content[0]?.type === 'text'
  return { result: isText ? textOf(message) : content, isError: message.content[0]?.isError }
}

/** JSON in which the order of keys makes no difference. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  )
}

/** Equal for calls of one tool with the same arguments. */
export function callKey({ agent, name, args }: Pick<RecordedCall, 'agent' | 'name' | 'args'>): string {
  return canonicalJson([agent ?? null, name, args])
}
