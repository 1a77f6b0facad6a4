import { existsSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { describe, expect, it } from 'vitest'
import { copyDatabase } from '../../src/maintenance/index.ts'
import { AWKWARD, ids, newSession, readSession, start } from '../../src/testing/fixtures.ts'
import { hasPostgres, postgresPlace, rowCounts, sqlitePlace } from './places.ts'

/** The tables that PostgreSQL has and that are not copied row for row. */
const NOT_COPIED = ['greenroom_migrations', 'posts', 'writers', 'run_search', 'session_search']

function places() {
  const [source, target] = [sqlitePlace(), postgresPlace()]
  return {
    source,
    target,
    copy: (rest = {}) => copyDatabase({ ...source.location, ...target.location, ...rest }),
  }
}

async function chat(stores, id, title) {
  await newSession(stores, id, title)
  await stores.runs.write(start(`run-${id}`, { status: 'completed', title }, await readSession(stores, id)))
}

describe.runIf(hasPostgres)('copy', () => {
  it('carries every column of every table, and numbers new rows after the old', async () => {
    const { source, target, copy } = places()
    await Promise.all([source.open().ready(), target.open().ready()])
    const columns = (await target.columns()).filter(({ table }) => !NOT_COPIED.includes(table))
    const tables = [...new Set(columns.map(({ table }) => table))]
    const db = new Sqlite(source.location.path)
    db.exec('pragma foreign_keys = off; begin')
    for (const table of tables) {
      const own = columns.filter((column) => column.table === table)
      const insert = db.prepare(
        `insert into ${table} (${own.map(({ name }) => name)}) values (${own.map(() => '?')})`,
      )
      for (const n of [7, 41]) {
        const values = { text: `${n} {"a\\", NULL} 😀\n`, 'double precision': n + 0.5 }
        insert.run(own.map(({ type }) => values[type] ?? n))
      }
    }
    db.exec('commit').close()

    expect((await copy()).tables).toMatchObject(Object.fromEntries(tables.map((table) => [table, 2])))
    for (const table of tables) {
      const select = `select * from ${table} order by 1`
      expect(await target.query(select), table).toEqual(await source.query(select))
    }
    for (const { table, name } of columns.filter(({ isSerial }) => isSerial)) {
      expect(await target.query(`select nextval(pg_get_serial_sequence('${table}', '${name}'))`)).toEqual([
        { nextval: 42 },
      ])
    }
  })

  it('leaves a database that reads, searches and grows like the original', async () => {
    const { source, target, copy } = places()
    const before = source.open()
    for (const [id, title] of Object.entries({
      a: 'Zürich 東京 refund',
      b: AWKWARD,
      c: '…',
      gone: 'refund',
    })) {
      await chat(before, id, title)
    }
    await before.runs.list({ q: 'refund', limit: 9 })
    await before.sessions.delete('gone')
    await chat(before, 'unindexed', 'late refund')
    await before.close()

    const progress = []
    expect((await copy({ onProgress: (each) => progress.push(each) })).sourceChanged).toBe(false)
    expect(progress.at(-1).copied).toBe(progress.at(-1).total)
    const [original, after] = [source.open(), target.open()]
    const read = ({ runs, sessions, counts }) =>
      Promise.all([counts(), runs.list({ limit: 9 }), runs.events('run-b'), sessions.list({ limit: 9 })])
    expect(await read(after)).toEqual(await read(original))
    await chat(after, 'new', 'new refund')
    expect(ids(await after.runs.list({ q: 'refund', limit: 9 }))).toEqual([
      'run-new',
      'run-unindexed',
      'run-a',
    ])
    expect(ids(await after.sessions.list({ q: 'zürich 東京', limit: 9 }))).toEqual(['a'])

    const fresh = postgresPlace()
    await fresh.open().ready()
    const indexes = `select indexname from pg_indexes where schemaname = current_schema() order by 1`
    expect(await target.query(indexes)).toEqual(await fresh.query(indexes))
  })

  it('copies the file as it was at the start, and says that it has changed since', async () => {
    const { source, target, copy } = places()
    await chat(source.open(), 'a', 'Hello')
    const onProgress = () => void source.query(`insert or ignore into step_origins values ('late', '{}')`)
    expect(await copy({ onProgress })).toMatchObject({ sourceChanged: true, tables: { step_origins: 0 } })
    expect(await target.query('select * from step_origins')).toEqual([])
  })

  it('refuses a target that has data', async () => {
    const { source, target, copy } = places()
    await chat(source.open(), 'a', 'Hello')
    await target.open().steps.send({ name: 'paid', correlationId: 'order' })
    await expect(copy()).rejects.toThrow('has data already, in the table step_signals')
    expect((await rowCounts(target)).runs).toBeUndefined()
  })

  it('keeps nothing if a count differs', async () => {
    const { source, target, copy } = places()
    await chat(source.open(), 'a', 'Hello')
    await target.open().ready()
    await target.query(`
      create function swallow() returns trigger language plpgsql as 'begin return null; end';
      create trigger swallow before insert on runs for each row execute function swallow()`)
    await expect(copy()).rejects.toThrow('runs has 1 rows in SQLite and 0 in PostgreSQL')
    expect((await rowCounts(target)).events).toBeUndefined()
  })

  it('refuses a source that is missing, or is not wholly Greenroom’s', async () => {
    const { source, copy } = places()
    await expect(copy()).rejects.toThrow('There is no Greenroom database at')
    expect(existsSync(source.location.path)).toBe(false)
    await source.query('create table recipes (name text)')
    await expect(copy()).rejects.toThrow('There is no Greenroom database at')
    expect(await source.columns()).toHaveLength(1)
    await source.open().ready()
    await expect(copy()).rejects.toThrow("The table recipes is not Greenroom's")
  })
})
