import type { JournalEvent, RunOptions, SessionRecord } from '@greenroom/studio-types'
import type { RuntimeContext } from '../feature.ts'

interface SessionMemory {
  memory: RunOptions['memory']
  /** The journal of the run before, if that may not have saved all its turns. */
  stoppedBefore?: JournalEvent[]
}

/**
 * How the next run of a session stands to its agent's memory. It adds the messages of the latest runs that
 * used none, and no earlier ones: if memory lacks those, they were cleared.
 */
export async function sessionMemory(
  stores: RuntimeContext['stores'],
  session: SessionRecord,
): Promise<SessionMemory> {
  const { id: sessionId, metadata, lastRun, messageCount, fork } = session
  const hasStopped = lastRun && lastRun.status !== 'completed'
  const before = lastRun ? await stores.runs.events(lastRun.id, hasStopped ? {} : { limit: 1 }) : []
  const stoppedBefore = hasStopped ? before : undefined
  if (fork || !messageCount) return { memory: { sessionId, metadata, addsHistory: true }, stoppedBefore }
  const addsFrom = usedMemory(before) ? undefined : firstUnsaved(await stores.sessions.journals(sessionId))
  return { memory: { sessionId, metadata, addsHistory: addsFrom !== undefined, addsFrom }, stoppedBefore }
}

/** The position of the first message after the last run that used memory. */
function firstUnsaved(journals: JournalEvent[][]): number | undefined {
  const last = journals.findLastIndex(usedMemory)
  if (last < 0) return 0
  return journals.slice(last + 1).flatMap(([start]) => start?.position ?? [])[0]
}

function usedMemory([start]: JournalEvent[]): boolean {
  return start?.type === 'run_start' && start.options?.memory !== undefined && !start.blocked
}
