import type { CallRecord, CallStore, CallSummary, CallWrite, Env, Place } from '@greenroom/studio-types'
import { StudioError } from '@greenroom/studio-types/views'
import type { Database } from '../database/database.ts'
import { LAST_KEY, readCursor, rowLimit, toPage } from '../database/paging.ts'
import { statement, statements } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'

interface Progress {
  id: string
  seq: number
  expires_at: number | null
  data: string
}

const insertCall = statement((db, $: Progress & Place & { agent: string; contact: string | null }) => {
  const { id, org, env, agent, contact, seq, expires_at, data } = $
  return db
    .insertInto('calls')
    .values({ id, org, env, agent, contact, seq, expires_at, data })
    .onConflict((row) => row.doNothing())
})

const advanceCall = statement((db, $: Progress & { after: number }) =>
  db
    .updateTable('calls')
    .set({ seq: $.seq, expires_at: $.expires_at, data: $.data })
    .where('id', '=', $.id)
    .where('seq', '=', $.after)
    .where('expires_at', 'is not', null),
)

const insertEntry = statement((db, $: { id: string; seq: number; data: string }) =>
  db.insertInto('call_entries').values({ call_id: $.id, seq: $.seq, data: $.data }),
)

const renewCalls = statement((db, $: { ids: string[]; expiresAt: number }, dialect) =>
  db
    .updateTable('calls')
    .set({ expires_at: $.expiresAt })
    .where(dialect.isAnyOf('id', $.ids))
    .where('expires_at', 'is not', null),
)

const replaceSummary = statement((db, $: { id: string; data: string }) =>
  db.updateTable('calls').set({ data: $.data }).where('id', '=', $.id).where('expires_at', 'is', null),
)

const COLUMNS = ['org', 'env', 'seq', 'data'] as const

const selectCall = statement((db, $: { id: string }) =>
  db.selectFrom('calls').select(COLUMNS).where('id', '=', $.id),
)

const selectExpired = statement((db, $: { now: number; limit: number }) =>
  db.selectFrom('calls').select(COLUMNS).where('expires_at', '<', $.now).limit(rowLimit($.limit)),
)

const selectPage = statements((by: { agent: boolean; contact: boolean }) =>
  statement((db, $: Place & { agent: string; contact: string; before: number; limit: number }) =>
    db
      .selectFrom('calls')
      .select(['n', 'data'])
      .where('org', '=', $.org)
      .where('env', '=', $.env)
      .$if(by.agent, (calls) => calls.where('agent', '=', $.agent))
      .$if(by.contact, (calls) => calls.where('contact', '=', $.contact))
      .where('n', '<', $.before)
      .orderBy('n', 'desc')
      .limit(rowLimit($.limit)),
  ),
)

const selectEntries = statement((db, $: { id: string }) =>
  db.selectFrom('call_entries').select('data').where('call_id', '=', $.id).orderBy('seq'),
)

const toSummary = ({ data }: { data: string }): CallSummary => JSON.parse(data)

function toRecord({ org, env, seq, data }: { org: string; env: Env; seq: number; data: string }): CallRecord {
  return { org, env, seq, summary: toSummary({ data }) }
}

async function writeCall(tx: Transaction, write: CallWrite, data: string): Promise<void> {
  const { org, env, seq, summary, entries } = write
  const { id, agent, started } = summary
  const progress = { id, seq, data, expires_at: summary.ended ? null : write.expiresAt }
  const after = seq - entries.length
  const contact = started.from === null || started.rehearsal ? null : JSON.stringify(started.from)
  const changed = await (after === 0
    ? tx.run(insertCall, { org, env, agent, contact, ...progress })
    : tx.run(advanceCall, { after, ...progress }))
  if (!changed) throw new StudioError('conflict', 'The call has ended, or gone on at another gateway.')
  for (const entry of entries) await tx.run(insertEntry, { id, seq: entry.seq, data: JSON.stringify(entry) })
}

export function createCallStore(db: Database): CallStore {
  return {
    write(write) {
      // The caller goes on changing its summary while the write waits for its turn.
      const summary = { ...write.summary }
      return db.write((tx) => writeCall(tx, { ...write, summary }, JSON.stringify(summary)))
    },
    async renew(ids, expiresAt) {
      await db.write((tx) => tx.run(renewCalls, { ids, expiresAt }))
    },
    abandoned: async (now, limit) => (await db.all(selectExpired, { now, limit })).map(toRecord),
    get: async (id) => (await db.all(selectCall, { id })).map(toRecord)[0],
    async list({ org, env, agent, cursor, limit }) {
      const [before] = readCursor(cursor, LAST_KEY)
      const args = { org, env, agent: agent ?? '', contact: '', before, limit: limit + 1 }
      const rows = await db.all(selectPage({ agent: agent !== undefined, contact: false }), args)
      return toPage(rows, limit, toSummary)
    },
    async from({ org, env, name }, contact, limit) {
      const args = { org, env, agent: name, contact: JSON.stringify(contact), before: LAST_KEY, limit }
      return (await db.all(selectPage({ agent: true, contact: true }), args)).map(toSummary)
    },
    entries: async (id) => (await db.all(selectEntries, { id })).map(({ data }) => JSON.parse(data)),
    setVerdicts: (id, verdicts) =>
      db.write(async (tx) => {
        const [row] = await tx.all(selectCall, { id })
        if (row) await tx.run(replaceSummary, { id, data: JSON.stringify({ ...toSummary(row), verdicts }) })
      }),
  }
}
