import type { ControlReader, ControlWriter, RecordKey, RecordKind } from '@greenroom/studio-types'
import { sql } from 'kysely'
import { statement, statements } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'
import { byName, type Reading } from './reading.ts'
import type { ControlTables } from './tables.ts'

type Key = Omit<ControlTables['records'], 'version' | 'data'>

const selectRecords = statements((by: { place: boolean; name: boolean }) =>
  statement((db, $: Key) =>
    db
      .selectFrom('records')
      .select(['org', 'env', 'name', 'version', 'data'])
      .where('kind', '=', $.kind)
      .$if(by.place, (rows) => rows.where('org', '=', $.org).where('env', '=', $.env))
      .$if(by.name, (rows) => rows.where('name', '=', $.name)),
  ),
)

const upsertRecord = statement((db, $: Key & { data: string }) =>
  db
    .insertInto('records')
    .values({ kind: $.kind, org: $.org, env: $.env, name: $.name, version: 1, data: $.data })
    .onConflict((row) =>
      row
        .columns(['kind', 'org', 'env', 'name'])
        .doUpdateSet({ version: sql`records.version + 1`, data: sql`excluded.data` }),
    )
    .returning('version'),
)

const deleteRecord = statement((db, $: Key) =>
  db
    .deleteFrom('records')
    .where('kind', '=', $.kind)
    .where('org', '=', $.org)
    .where('env', '=', $.env)
    .where('name', '=', $.name),
)

function keyOf(kind: RecordKind, { org = '', env, name = '' }: Partial<RecordKey>): Key {
  return { kind, org, env: env ?? '', name }
}

export function recordReader(db: Reading): Pick<ControlReader, 'record' | 'records'> {
  async function select(kind: RecordKind, where: Partial<RecordKey>, byPlace: boolean, named: boolean) {
    const rows = await db.all(selectRecords({ place: byPlace, name: named }), keyOf(kind, where))
    return rows.map(({ env, data, ...row }) => ({ ...row, ...(env && { env }), value: JSON.parse(data) }))
  }

  return {
    record: async (kind, key) => (await select(kind, key, true, true))[0],
    async records(kind, where) {
      const byPlace = where !== undefined && 'org' in where
      return (await select(kind, where ?? {}, byPlace, where !== undefined && !byPlace)).sort(byName)
    },
  }
}

export function recordWriter(tx: Transaction): Pick<ControlWriter, 'put' | 'delete'> {
  return {
    async put(kind, key, value) {
      const [row] = await tx.all(upsertRecord, { ...keyOf(kind, key), data: JSON.stringify(value) })
      return row?.version ?? 1
    },
    delete: async (kind, key) => (await tx.run(deleteRecord, keyOf(kind, key))) > 0,
  }
}
