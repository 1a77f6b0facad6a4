import type { JournalEvent, Message, RunRecord } from '@greenroom/studio-types'
import type { QueryCreator, SelectQueryBuilder } from 'kysely'
import { statement } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import type { Job } from '../database/transaction.ts'
import { rangesOf } from '../forks/threads.ts'
import { endPause, insertPause, type PauseRow, toPauseRow } from '../pauses/pause-row.ts'
import { numberPipelineLogs } from '../pipelines/log-write.ts'
import { eventLayout } from './layouts.ts'

/** The format of an event's JSON: 1 is an object, and 2 its layout. */
const EVENT_VERSION = 2

const toJson = (event: Pick<JournalEvent, 'type'>): string =>
  JSON.stringify(eventLayout(event.type).pack(event))

type EventRow = Omit<Tables['events'], 'version'>
type MessageRow = Tables['messages']
export interface StoredEvent extends Pick<EventRow, 'run_id' | 'seq' | 'position' | 'data'> {
  message: string | null
}

const insertEvent = statement((db, $: EventRow) =>
  db.insertInto('events').values({
    run_id: $.run_id,
    seq: $.seq,
    version: EVENT_VERSION,
    thread_id: $.thread_id,
    position: $.position,
    data: $.data,
  }),
)

const insertMessage = statement((db, $: MessageRow) =>
  db.insertInto('messages').values({ thread_id: $.thread_id, position: $.position, data: $.data }),
)

/** The job that adds events to a run's journal, with the messages and pauses that they carry. */
export function appendEvents(run: RunRecord, events: JournalEvent[], history: Message[] = []): Job {
  const ownThread = run.sessionId ?? run.id
  const messages = history.map(
    (message, position): MessageRow => ({ thread_id: ownThread, position, data: JSON.stringify(message) }),
  )
  const pauses: { starts: boolean; row: PauseRow }[] = []
  const rows = events.map((event): EventRow => {
    const { seq, position } = event
    if (event.type === 'pause_start' || event.type === 'pause_end')
      pauses.push({ starts: event.type === 'pause_start', row: toPauseRow(event.pause) })
    const isOwn = event.runId === run.id
    // What has a column, or a row of its own, is left out of the JSON.
    const rest = isOwn ? { ...event, runId: undefined } : event
    if (position === undefined || !('message' in event) || !event.message)
      return { run_id: run.id, seq, thread_id: null, position: null, data: toJson(rest) }
    const thread_id = isOwn ? ownThread : event.runId
    messages.push({ thread_id, position, data: JSON.stringify(event.message) })
    const bare = { ...rest, message: undefined }
    return { run_id: run.id, seq, thread_id, position, data: toJson(bare) }
  })
  const numberLogs = numberPipelineLogs(run, events, rows)
  const startsFork = events[0]?.type === 'run_start' && events[0].options?.fork

  return async (tx) => {
    await numberLogs?.(tx)
    const ranges = startsFork ? await rangesOf(tx, ownThread) : []
    /** The turns that a fork takes over point to the messages of the thread that has them already. */
    const holderOf = ({ thread_id, position }: EventRow | MessageRow): string | undefined =>
      thread_id === ownThread ? ranges.find(({ end }) => (position ?? end) < end)?.threadId : undefined
    for (const row of rows) {
      const thread_id = holderOf(row)
      await tx.run(insertEvent, thread_id ? { ...row, thread_id } : row)
    }
    for (const row of messages) if (!holderOf(row)) await tx.run(insertMessage, row)
    for (const { starts, row } of pauses) await tx.run(starts ? insertPause : endPause, row)
  }
}

/** Selects what `toEvent` reads. */
export function selectEvents(db: QueryCreator<Tables>): SelectQueryBuilder<Tables, 'events', StoredEvent> {
  return db
    .selectFrom('events')
    .select((event) => [
      'events.run_id',
      'events.seq',
      'events.position',
      'events.data',
      event
        .selectFrom('messages')
        .select('messages.data')
        .whereRef('messages.thread_id', '=', 'events.thread_id')
        .whereRef('messages.position', '=', 'events.position')
        .as('message'),
    ])
}

export function toEvent({ run_id, seq, position, data, message }: StoredEvent): JournalEvent {
  const stored = JSON.parse(data)
  const event = eventLayout(stored[0]).unpack<JournalEvent & { message?: Message }>(stored)
  event.seq = seq
  event.runId ??= run_id
  if (position !== null) event.position = position
  if (message !== null) event.message = JSON.parse(message)
  return event
}
