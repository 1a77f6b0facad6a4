import type { JournalWrite, RunStatus } from '@greenroom/studio-types'
import { clip, notFound, StudioError } from '@greenroom/studio-types/views'
import { type QueryCreator, sql, type UpdateQueryBuilder, type UpdateResult } from 'kysely'
import { statement } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import type { Job, Transaction } from '../database/transaction.ts'

const TITLE_LENGTH = 72

interface Progress {
  id: string
  runId: string
  status: RunStatus
  at: number
  messageCount: number | undefined
  logCount: number | undefined
  addedTokens: number
  addedCost: number | null
  title: string | undefined
  version: number | undefined
}

type SessionUpdate = UpdateQueryBuilder<Tables, 'sessions', 'sessions', UpdateResult>

function applyProgress(db: QueryCreator<Tables>, $: Progress): SessionUpdate {
  return db
    .updateTable('sessions')
    .set({
      message_count: sql`coalesce(${$.messageCount}, message_count)`,
      log_count: sql`coalesce(${$.logCount}, log_count)`,
      total_tokens: sql`total_tokens + ${$.addedTokens}`,
      cost: sql`cost + ${$.addedCost}`,
      updated_at: $.at,
      last_run_status: $.status,
    })
    .where('id', '=', $.id)
}

const startRun = statement((db, $: Progress) =>
  applyProgress(db, $)
    .set({
      last_run_id: $.runId,
      title: sql`coalesce(title, ${$.title})`,
      indexed: sql`case when title is null then 0 else indexed end`,
    })
    .where('log_count', '=', sql<number>`coalesce(${$.version}, log_count)`)
    .where(sql<boolean>`coalesce(last_run_status, '') not in ('running', 'paused')`),
)

const continueRun = statement((db, $: Progress) => applyProgress(db, $).where('last_run_id', '=', $.runId))

const resumeRun = statement((db, $: { id: string; runId: string }) =>
  db
    .updateTable('sessions')
    .set({ last_run_status: 'running' })
    .where('id', '=', $.id)
    .where('last_run_id', '=', $.runId),
)

const selectSession = statement((db, $: { id: string }) =>
  db.selectFrom('sessions').select('id').where('id', '=', $.id),
)

/** The job that does to a session what a journal write asks, if it asks anything. */
export function advanceSession({ run, create, session, events }: JournalWrite): Job | undefined {
  if (run.sessionId === undefined || !(create || session)) return undefined
  const progress: Progress = {
    id: run.sessionId,
    runId: run.id,
    status: run.status,
    at: Math.floor(events.at(-1)?.at ?? Date.now()),
    messageCount: session?.messageCount,
    logCount: session?.logCount,
    addedTokens: session?.addedTokens ?? 0,
    addedCost: session ? session.addedCost : 0,
    title: create && run.title ? JSON.stringify(clip(run.title, TITLE_LENGTH)) : undefined,
    version: create?.sessionVersion,
  }
  return async (tx) => {
    if (await tx.run(create ? startRun : continueRun, progress)) return
    const [exists] = await tx.all(selectSession, progress)
    if (!exists) throw new StudioError('conflict', notFound('session', progress.id).message)
    throw new StudioError('conflict', `The session ${progress.id} is busy, or has gone on to another run.`)
  }
}

/** Marks the session busy again, unless it has gone on to a later run. */
export async function reopenSession(tx: Transaction, id: string, runId: string): Promise<boolean> {
  return (await tx.run(resumeRun, { id, runId })) > 0
}
