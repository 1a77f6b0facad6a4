import type {
  JournalEvent,
  JournalWrite,
  Lease,
  Page,
  RunFact,
  RunRecord,
  SessionRecord,
  StudioStores,
  StudioToolApproval,
} from '@greenroom/studio-types'
import { noUsage, userMessage } from '@greenroom/studio-types/views'

export const LEASE: Lease = { owner: 'first', until: 1000 }
export const CONFLICT: { code: string } = { code: 'conflict' }
/** Text that a database, a driver or a query language might not leave alone. */
export const AWKWARD = 'nul \0 half \ud83d whole 😀 \'"; -- \\u0000 $1 ? %_'

export function runRecord(id: string, fields: Partial<RunRecord> = {}): RunRecord {
  const counts = { usage: noUsage, spanCount: 0, lastSeq: 1, startedAt: 100 }
  return { id, kind: 'agent', targetId: 'support', status: 'running', ...counts, ...fields }
}

export function event(runId: string, seq: number, fact: RunFact, position?: number): JournalEvent {
  return { ...fact, runId, seq, at: 100 + seq, position }
}

export function reply(runId: string, seq: number, text: string, position: number): JournalEvent {
  const content = [{ type: 'text' as const, text }]
  const fact: RunFact = { type: 'turn_end', turn: 1, message: { role: 'assistant', content }, usage: noUsage }
  return event(runId, seq, fact, position)
}

/** The write that creates a run. In a session, it takes the next message position and two logs. */
export function start(
  id: string,
  fields: Partial<RunRecord> = {},
  session?: Pick<SessionRecord, 'id' | 'logCount' | 'messageCount'>,
): JournalWrite {
  const run = runRecord(id, { sessionId: session?.id, ...fields })
  const fact: RunFact = {
    type: 'run_start',
    kind: run.kind,
    targetId: run.targetId,
    message: userMessage(run.title ?? 'Hello'),
    session: session && { id: session.id, logStart: session.logCount },
  }
  return {
    run,
    fence: 0,
    events: [event(id, 1, fact, session?.messageCount ?? 0)],
    create: { lease: LEASE, sessionVersion: session?.logCount },
    session: session && {
      messageCount: session.messageCount + 1,
      logCount: session.logCount + 2,
      addedTokens: 0,
      addedCost: 0,
    },
  }
}

/** A later write of a run. */
export function advance(id: string, fields: Partial<RunRecord>, rest?: Partial<JournalWrite>): JournalWrite {
  return { run: runRecord(id, fields), fence: 0, events: [], ...rest }
}

export function newSession(stores: StudioStores, id: string, title?: string): Promise<SessionRecord> {
  return stores.sessions.create({ id, agentId: 'support', title, createdAt: 50 })
}

export async function readSession(stores: StudioStores, id: string): Promise<SessionRecord> {
  const session = await stores.sessions.get(id)
  if (!session) throw new Error(`The session ${id} is missing.`)
  return session
}

export function approval(
  id: string,
  runId: string,
  fields?: Partial<StudioToolApproval>,
): StudioToolApproval {
  const call = { toolName: 'refund', callId: id, internalCallId: id, args: '{}' }
  const requestedAt = new Date(0).toISOString()
  return { id, runId, agentId: 'support', ...call, requestedAt, status: 'pending', ...fields }
}

export function ids(rows: { id: string }[] | Page<{ id: string }>): string[] {
  return ('items' in rows ? rows.items : rows).map(({ id }) => id)
}

/** The ids on every page of a list. */
export async function pageThrough(
  list: (cursor?: string) => Promise<Page<{ id: string }>>,
): Promise<string[]> {
  let page = await list()
  const all = ids(page)
  while (page.nextCursor) {
    page = await list(page.nextCursor)
    if (page.items.length === 0) throw new Error('A cursor led to an empty page.')
    all.push(...ids(page))
  }
  return all
}
