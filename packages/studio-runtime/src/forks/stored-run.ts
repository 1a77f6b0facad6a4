import { runEvents } from '@greenroom/agent-core/engine'
import {
  isActive,
  type JournalEvent,
  type JournalEventOf,
  type Message,
  notFound,
  type RunRecord,
  StudioError,
  type StudioStores,
  type ThreadPrefix,
} from '@greenroom/studio-types'

/** The run of an agent, cut out of whatever journal holds it. */
export interface StoredRun {
  record: RunRecord
  start: JournalEventOf<'run_start'>
  prompt: Message
  /** With those of its sub-agents. */
  events: JournalEvent[]
  /** The messages before its prompt. */
  history: ThreadPrefix
}

/** `purpose` completes "cannot be …". Only a fork can be made of a run that has not ended. */
export async function readStoredRun(
  stores: StudioStores,
  runId: string,
  purpose: 'forked' | 'exported' | 'kept',
): Promise<StoredRun> {
  const record = await stores.runs.get(runId)
  if (!record) throw notFound('run', runId)
  if (record.kind !== 'agent')
    throw new StudioError(
      'bad_request',
      `Only an agent's run can be ${purpose}, and this is a ${record.kind} run.`,
    )
  if (purpose !== 'forked' && isActive(record.status))
    throw new StudioError('conflict', `The run cannot be ${purpose} while it is ${record.status}.`)
  const events = runEvents(await stores.runs.events(record.rootId ?? runId), runId)
  const [start] = events
  if (start?.type !== 'run_start' || !start.message) throw notFound('run', runId)
  if (record.rootId && start.position)
    throw new StudioError(
      'conflict',
      `The run cannot be ${purpose}: the messages before its prompt were not stored.`,
    )
  const threadId = record.sessionId ?? runId
  const end = start.position ?? (await lengthBefore(stores, record))
  return { record, start, prompt: start.message, events, history: { threadId, end } }
}

/** A prompt that a guardrail blocked has no position. It would have had that of the next prompt. */
async function lengthBefore({ runs, sessions }: StudioStores, { id, sessionId }: RunRecord): Promise<number> {
  const starts = sessionId ? (await sessions.journals(sessionId)).flatMap(([start]) => start ?? []) : []
  const later = starts.slice(starts.findIndex(({ runId }) => runId === id))
  const next = later.find(({ position }) => position !== undefined)
  return next?.position ?? (await runs.messages(sessionId ?? id, Number.POSITIVE_INFINITY)).length
}
