import { randomBytes } from 'node:crypto'
import { statSync } from 'node:fs'
import { textOf } from '@greenroom/studio-types/views'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { openPruner } from '../../src/maintenance/index.ts'
import { approval, event, ids, LEASE, newSession, readSession, start } from '../../src/testing/fixtures.ts'
import { hasPostgres, postgresPlace, rowCounts, sqlitePlace } from './places.ts'

const CUTOFF = 5000
const old = { status: 'completed', endedAt: 200 }
const recent = { status: 'completed', endedAt: CUTOFF }
const place = { org: 'org', env: 'production' }

async function prunerOf({ location }) {
  const pruner = await openPruner(location)
  onTestFinished(() => pruner.close())
  return pruner
}

/** Checks that the plan is what is then deleted. */
async function prune(database) {
  const pruner = await prunerOf(database)
  const plan = await pruner.plan(CUTOFF)
  expect(await pruner.prune(CUTOFF)).toEqual(plan)
  return plan
}

async function say(stores, sessionId, id, fields = old, rest = {}) {
  if (!(await stores.sessions.get(sessionId))) await newSession(stores, sessionId)
  await stores.runs.write({
    ...start(id, { title: id, ...fields }, await readSession(stores, sessionId)),
    ...rest,
  })
}

async function call(stores, id, endedAt, delivery) {
  await say(stores, id, `turn-${id}`)
  const summary = {
    id,
    agent: 'desk',
    started: { from: null },
    ended: endedAt && { ended_at: endedAt / 1000 },
  }
  await stores.calls.write({ ...place, seq: 1, summary, entries: [{ seq: 1 }], expiresAt: 1 })
  if (!delivery) return
  await stores.deliveries.add(
    place,
    { call: id, agent: 'desk', url: 'https://example.com' },
    'example.com',
    1,
  )
  if (delivery === 'pending') return
  await stores.deliveries.claim([id], 1, 2)
  await stores.deliveries.settle(id, 1, { status: delivery })
}

const left = async ({ query }, table) => ids(await query(`select id from ${table} order by n`))

describe.each([['SQLite', sqlitePlace], ...(hasPostgres ? [['PostgreSQL', postgresPlace]] : [])])(
  'prune on %s',
  (_, create) => {
    it('leaves no row that hung on what it deleted', async () => {
      const database = create()
      const stores = database.open()
      const { runs, steps, evals } = stores
      await say(stores, 'chat', 'turn', old, {
        setups: new Map([
          ['chat.own', {}],
          ['shared', {}],
        ]),
        drafts: [{}],
      })
      await runs.write(start('nested', { ...old, parentId: 'turn' }))
      const asking = start('asking', old)
      asking.events.push(event('asking', 2, { type: 'pause_start', pause: approval('may', 'asking') }))
      await runs.write(asking)
      await steps.write({
        ...start('steps', { ...old, kind: 'steps' }),
        state: '{}',
        origin: '{}',
        lease: LEASE,
        release: {},
      })
      await steps.send({ name: 'go', correlationId: 'steps' })
      await runs.write(start('eval', { ...old, kind: 'eval' }))
      const row = { id: 'case', index: 0, outcome: 'pass', input: '', cells: [] }
      await evals.write({ runId: 'eval', summary: { cases: { total: 1 } }, cases: [{ row, result: row }] })
      for (const id of ['first', 'second']) await runs.write(start(id, { ...old, kind: 'pipeline' }))
      await call(stores, 'call', 200, 'delivered')
      await runs.list({ q: 'turn', limit: 1 })
      while (await stores.rollups.advance());

      // A new table that refers to a run, a session or a call must be given rows above. An agent's memory is its own.
      const before = await rowCounts(database)
      const dependants = (await database.columns()).filter(({ name }) =>
        /^(run|session|call|thread)_(id|n)$/.test(name),
      )
      expect(dependants.map(({ table }) => table).filter((table) => !before[table])).toEqual(['memory_turns'])

      expect(await prune(database)).toEqual({ sessions: 2, runs: 8, calls: 1 })
      const { greenroom_migrations, writers, posts, counts, run_tallies, directory_totals, ...rest } =
        await rowCounts(database)
      expect(rest).toEqual({ setups: 1, pipeline_logs: 1 })
      expect(new Set(Object.values(await stores.counts()))).toEqual(new Set([0]))
      const line = { pipelineId: 'support', level: 'info', category: 'api', event: 'note', message: 'next' }
      expect((await stores.pipelineLogs.appendPipelineLog(line)).sequence).toBe(2)
    })

    it('spares what is live, paused or recent, and all that is tied to it', async () => {
      const database = create()
      const stores = database.open()
      const write = (id, fields) => stores.runs.write(start(id, fields))
      for (const [name, fields] of Object.entries({
        live: { status: 'running' },
        paused: { status: 'paused' },
        recent,
      })) {
        await write(name, fields)
        await write(`${name}-child`, { ...old, parentId: name })
        await say(stores, `below-${name}`, `${name}-grandchild`, { ...old, parentId: `${name}-child` })
        await write(`above-${name}`, old)
        await write(`between-${name}`, { ...old, parentId: `above-${name}` })
        await say(stores, `with-${name}`, `earlier-${name}`)
        await say(stores, `with-${name}`, `later-${name}`, { ...fields, parentId: `between-${name}` })
      }
      await stores.sessions.create({ id: 'new', agentId: 'support', createdAt: CUTOFF })
      await call(stores, 'ongoing')
      await call(stores, 'just-ended', CUTOFF)
      await call(stores, 'unposted', 200, 'pending')
      const kept = await Promise.all(['runs', 'sessions', 'calls'].map((table) => left(database, table)))

      await newSession(stores, 'empty')
      await write('interrupted', { status: 'interrupted' })
      await say(stores, 'own', 'own-run', { ...old, parentId: 'interrupted' })
      expect(await prune(database)).toEqual({ sessions: 2, runs: 2, calls: 0 })
      expect(await Promise.all(['runs', 'sessions', 'calls'].map((table) => left(database, table)))).toEqual(
        kept,
      )
    })

    it('keeps a fork whole when what it came from goes', async () => {
      const database = create()
      const stores = database.open()
      for (const id of ['one', 'two']) await say(stores, 'chat', id)
      await stores.runs.write(start('alone', { ...old, title: 'alone' }))
      for (const threadId of ['chat', 'alone']) {
        const inherits = { threadId, end: 1 }
        await stores.sessions.create({
          id: `${threadId}-fork`,
          agentId: 'support',
          createdAt: CUTOFF,
          fork: {},
          inherits,
        })
      }
      expect(await prune(database)).toEqual({ sessions: 1, runs: 3, calls: 0 })
      const threads = await Promise.all(['chat-fork', 'alone-fork'].map((id) => stores.runs.messages(id, 1)))
      expect(threads.flat().map(textOf)).toEqual(['one', 'alone'])
      expect((await rowCounts(database)).messages).toBe(2)
    })

    it('spares a run that was resumed after the plan was made', async () => {
      const database = create()
      const { runs } = database.open()
      await runs.write(start('failed', { ...old, status: 'failed' }))
      const pruner = await prunerOf(database)
      expect((await pruner.plan(CUTOFF)).runs).toBe(1)
      await runs.claim({ runId: 'failed', from: ['failed'], lease: LEASE })
      expect((await pruner.prune(CUTOFF)).runs).toBe(0)
    })

    it('works through many batches, and gives the space back', async () => {
      const database = create()
      const { runs } = database.open()
      const writes = Array.from({ length: 1200 }, (_, n) =>
        start(`run-${n}`, { ...(n % 100 === 99 ? recent : old), title: randomBytes(500).toString('hex') }),
      )
      await Promise.all(writes.map((write) => runs.write(write)))
      expect((await prune(database)).runs).toBe(1188)
      const pruner = await prunerOf(database)
      const { bytesBefore } = await pruner.reclaim({ force: true })
      // PostgreSQL keeps deleted rows while an older transaction is open, such as another test file's.
      await vi.waitFor(
        async () => expect((await pruner.reclaim({ force: true })).bytesAfter).toBeLessThan(bytesBefore / 3),
        { timeout: 20_000, interval: 250 },
      )
      expect((await runs.list({ limit: 99 })).items).toHaveLength(12)
    })

    it.each(['runs', 'sessions'])('cuts batches of %s by how many runs lie under them', async (kind) => {
      const database = create()
      const stores = database.open()
      for (const [id, size] of Object.entries({ a: 1, b: 1, c: 1100, d: 1100 })) {
        await (kind === 'runs' ? stores.runs.write(start(id, old)) : say(stores, `chat-${id}`, id))
        await stores.runs.write(start(`${id}-child`, { ...old, parentId: id }))
        const leaves = Array.from({ length: size }, (_, n) =>
          start(`${id}-${n}`, { ...old, parentId: `${id}-child` }),
        )
        await Promise.all(leaves.map((write) => stores.runs.write(write)))
      }
      const totals = new Set()
      await (await prunerOf(database)).prune(CUTOFF, ({ runs }) => totals.add(runs))
      expect([...totals]).toEqual([6, 1108, 2210])
    })

    it('creates no database', async () => {
      await expect(openPruner(create().location)).rejects.toThrow('There is no Greenroom database')
    })
  },
)

it('rewrites a large SQLite file only while no one else has it open', async () => {
  const database = sqlitePlace()
  const stores = database.open()
  await stores.ready()
  await database.query(`insert into setups values ('kept', zeroblob(33e6)), ('freed', zeroblob(5e6))`)
  await database.query(`delete from setups where hash = 'freed'`)
  const pruner = await prunerOf(database)
  expect((await pruner.reclaim()).rewritten).toBe(false)
  await newSession(stores, 'not locked out')
  await stores.close()
  const { rewritten, bytesAfter } = await pruner.reclaim()
  expect([rewritten, statSync(database.location.path).size]).toEqual([true, bytesAfter])
  expect(bytesAfter).toBeLessThan(34e6)
})
