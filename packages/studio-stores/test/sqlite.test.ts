import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { afterAll, expect, it, onTestFinished, vi } from 'vitest'
import { sqliteDriver } from '../src/dialects/sqlite.ts'
import { createSqliteStores } from '../src/index.ts'
import { createStores } from '../src/stores.ts'
import { advance, ids, start } from '../src/testing/fixtures.ts'

const folder = mkdtempSync(join(tmpdir(), 'greenroom-'))
afterAll(() => rmSync(folder, { recursive: true }))

function closing<Resource extends { close(): unknown }>(resource: Resource): Resource {
  onTestFinished(async () => void (await resource.close()))
  return resource
}

async function openFile(name: string) {
  const path = join(folder, name)
  const stores = closing(createSqliteStores({ path }))
  await stores.ready()
  return { path, stores, other: closing(new Sqlite(path)) }
}

it('creates the folder, and uses the write-ahead log', async () => {
  const { other } = await openFile('new/folder/studio.db')
  expect(other.pragma('journal_mode', { simple: true })).toBe('wal')
})

it('keeps in-memory stores apart', async () => {
  const [a, b] = [1, 2].map(() => closing(createSqliteStores({ path: ':memory:' })))
  await a.runs.write(start('run'))
  expect([await a.counts(), await b.counts()]).toEqual([{ agent: 1 }, {}])
})

it('refuses an empty path, which SQLite would take for a temporary file', () => {
  expect(() => createSqliteStores({ path: '' })).toThrow('path must be')
})

it('leaves a database from a newer release, and any other file, untouched', async () => {
  const [newer, notes] = [join(folder, 'newer.db'), join(folder, 'notes.txt')]
  new Sqlite(newer).exec('create table greenroom_migrations as select 999 as version').close()
  writeFileSync(notes, 'Some notes. '.repeat(50))
  for (const [path, message] of [
    [newer, 'newer release'],
    [notes, 'not a SQLite file'],
  ]) {
    const before = readFileSync(path)
    const stores = createSqliteStores({ path })
    await expect(stores.runs.write(start('run'))).rejects.toThrow(message)
    await stores.close()
    expect(readFileSync(path).equals(before)).toBe(true)
  }
})

it('waits for a lock with the event loop free, and gives up with a reason', async () => {
  const { stores, other } = await openFile('locked.db')
  other.exec('begin immediate')
  await expect(stores.runs.write(start('refused'))).rejects.toThrow(/locked\.db is locked/)
  const waiting = stores.runs.write(start('patient'))
  await setTimeout(20)
  expect(await stores.runs.get('patient')).toBeUndefined()
  other.exec('rollback')
  await waiting
  expect(ids(await stores.runs.list({ limit: 9 }))).toEqual(['patient'])
})

it('says that the disk is full, and goes on once there is room', async () => {
  const driver = sqliteDriver(join(folder, 'full.db'))
  const stores = closing(createStores(driver))
  const allowPages = (count: number) => driver.use((db) => db.exec(`pragma max_page_count = ${count}`))
  const large = start('large', { title: 'x'.repeat(100_000) })
  await stores.ready()
  await allowPages(1)
  await expect(stores.runs.write(large)).rejects.toThrow('the disk is full')
  expect(await stores.counts()).toEqual({})
  await allowPages(10_000)
  await stores.runs.write(large)
  expect(await stores.runs.get('large')).toEqual(large.run)
})

it('indexes finished runs with no search to prompt it', async () => {
  const { stores, other } = await openFile('indexed.db')
  await stores.runs.write(start('run', { title: 'Parcel' }))
  await stores.runs.write(advance('run', { status: 'completed' }))
  const matches = other.prepare("select count(*) from run_search('parcel')").pluck()
  await vi.waitFor(() => expect(matches.get()).toBe(1), 20_000)
})

it('reads every list and queue through an index', async () => {
  const driver = sqliteDriver(':memory:')
  const { runs, sessions, pauses, ready } = closing(createStores(driver))
  await ready()
  const connection = await driver.use((connection) => connection)
  const spy = vi.spyOn(connection, 'all')
  const limit = 50
  for (const filter of [
    {},
    { kind: 'tool' },
    { targetId: 'a' },
    { sessionId: 'a' },
    { parentId: 'a' },
  ] as const) {
    await runs.list({ ...filter, limit })
    await runs.list({ ...filter, limit, statuses: ['failed'] })
  }
  for (const filter of [{}, { agentId: 'a' }, { runId: 'a' }, { sessionId: 'a' }]) {
    await pauses.list({ ...filter, limit, status: 'pending' })
    await sessions.list({ ...filter, limit })
  }
  await runs.due({ kinds: ['agent'], now: 0, limit })
  await runs.getByTraceId('a')
  await sessions.journals('a', { from: 0, to: 9 })

  const queries = [...spy.mock.calls]
  expect(queries.length).toBeGreaterThan(20)
  for (const [sql, values] of queries) {
    const plan = await connection.all<{ detail: string }>(`explain query plan ${sql}`, values)
    const wide = /^SCAN (runs|sessions|pauses|events|messages)\b|PRIMARY KEY \(rowid[<>]/
    expect(
      plan.filter(({ detail }) => wide.test(detail)),
      sql,
    ).toEqual([])
  }
})

it('reads runs and events that were stored as objects, and goes on from them', async () => {
  const { stores, other } = await openFile('objects.db')
  const first = start('run')
  await stores.runs.write(first)
  const usage = { ...first.run.usage, inputTokens: 3, reasoningTokens: 1 }
  const run = { ...first.run, usage, lastSeq: 2 }
  const turn = { type: 'turn_end', turn: 1, usage, finishReason: 'stop', at: 5 }
  other.prepare('update runs set data = ?').run(JSON.stringify(run))
  other.prepare("insert into events values ('run', 2, 1, null, null, ?)").run(JSON.stringify(turn))
  expect(await stores.runs.get('run')).toEqual(run)

  const next = { ...turn, turn: 2, seq: 3, runId: 'run' }
  await stores.runs.write({ run, fence: 0, events: [next] })
  expect(await stores.runs.get('run')).toEqual(run)
  expect(await stores.runs.events('run', { after: 1 })).toEqual([{ ...turn, seq: 2, runId: 'run' }, next])
})
