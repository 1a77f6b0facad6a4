import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, createConnection, createServer } from 'node:net'
import type { StudioStores } from '@greenroom/studio-types'
import pg from 'pg'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createPostgresStores } from '../src/index.ts'
import { advance, event, newSession, reply, start } from '../src/testing/fixtures.ts'

const url = process.env.GREENROOM_TEST_POSTGRES_URL ?? ''

/** Stores whose connections can be told from those of other tests, and a second client on their schema. */
async function connect(suffix = '') {
  const name = `test_${randomUUID().slice(0, 8)}`
  const schema = name + suffix
  const named = new URL(url)
  named.searchParams.set('application_name', name)
  const open = () => createPostgresStores({ connectionString: named.href, schema })
  const stores = open()
  const other = new pg.Client(url)
  await Promise.all([stores.ready(), other.connect()])
  await other.query(`set search_path = ${pg.escapeIdentifier(schema)}`)
  onTestFinished(async () => {
    await stores.close()
    await other.query(`rollback; drop schema ${pg.escapeIdentifier(schema)} cascade`)
    await other.end()
  })
  const activity = async (select: string, condition = 'true') => {
    await other.query('select pg_stat_clear_snapshot()')
    const from = `from pg_stat_activity where application_name = $1 and ${condition}`
    return (await other.query(`select ${select} ${from}`, [name])).rowCount
  }
  return {
    open,
    schema,
    peer() {
      const peer = open()
      onTestFinished(() => peer.close())
      return peer
    },
    stores,
    other,
    disconnect: () => activity('pg_terminate_backend(pid)'),
    blocked: () =>
      vi.waitFor(async () => expect(await activity('1', "wait_event_type = 'Lock'")).toBe(1), 20_000),
  }
}

type Fault = 'lose the commit' | 'lose its answer' | 'stall'

/** Stores that reach the database through a relay, which does to the next commit what it is told. */
async function connectBadly(schema: string) {
  const { hostname, port } = new URL(url)
  const faults: Fault[] = []
  const relay = createServer((client) => {
    const server = createConnection(Number(port || 5432), hostname)
    server.on('error', () => {}).pipe(client.on('error', () => {}))
    server.on('close', () => client.end())
    client.on('close', () => server.end())
    client.on('data', (bytes) => {
      const fault = bytes.includes('commit\0') ? faults.shift() : undefined
      if (fault === 'lose its answer' || !fault) server.write(bytes)
      if (fault === 'lose its answer' || fault === 'lose the commit') client.destroy()
    })
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  const address = Object.assign(new URL(url), { host: `127.0.0.1:${(relay.address() as AddressInfo).port}` })
  const stores = createPostgresStores({ connectionString: address.href, schema })
  onTestFinished(() => stores.close().then(() => void relay.close()))
  await stores.ready()
  return { stores, faults }
}

it('refuses a missing connection string, for which pg would guess a server', () => {
  expect(() => createPostgresStores({ connectionString: '' })).toThrow('connectionString must be')
})

describe.skipIf(!url)('PostgreSQL', () => {
  it('takes any name for its schema', async () => {
    const { stores, other } = await connect(` A-"b'$$\\`)
    await stores.runs.write(start('run'))
    expect((await other.query('select id from runs')).rows).toEqual([{ id: 'run' }])
  })

  it('refuses a schema from a newer release', async () => {
    const { open, other } = await connect()
    await other.query('insert into greenroom_migrations values (999)')
    const older = open()
    await expect(older.ready()).rejects.toThrow('newer release')
    await older.close()
  })

  it('outlives a connection that is lost while idle or in the middle of a write', async () => {
    const { stores, other, disconnect, blocked } = await connect()
    expect(await disconnect()).toBeGreaterThan(0)
    await stores.runs.write(start('run'))

    await other.query('begin; select from runs for update')
    const write = stores.runs.write(advance('run', { status: 'completed' }))
    await blocked()
    await disconnect()
    await other.query('rollback')
    await write
    expect(await stores.runs.get('run')).toMatchObject({ status: 'completed' })
  })

  it.each<Fault>(['lose the commit', 'lose its answer'])(
    'writes once when the network should %s',
    async (fault) => {
      const { stores, faults } = await connectBadly((await connect()).schema)
      faults.push(fault)
      await Promise.all([stores.runs.write(start('run')), newSession(stores, 'session')])
      faults.push(fault, fault)
      const claimed = await stores.runs.claim({
        runId: 'run',
        from: ['running'],
        lease: { owner: 'b', until: 1 },
      })
      expect(claimed?.fence).toBe(1)
      expect(await stores.counts()).toEqual({ agent: 1, sessions: 1 })
      expect(await stores.runs.events('run')).toHaveLength(1)
    },
  )

  it('takes a run from a process that has stalled in a transaction, whose write is then refused', async () => {
    const { stores, schema } = await connect()
    const stalled = await connectBadly(schema)
    await stalled.stores.runs.write(start('run'))
    stalled.faults.push('stall')
    const write = stalled.stores.runs.write(advance('run', {}, { events: [reply('run', 2, 'Late', 1)] }))
    const outcome = write.catch((error) => error.code)
    await vi.waitUntil(() => stalled.faults.length === 0, 20_000)
    // It stalls again, should it get back to the run first.
    stalled.faults.push('stall')
    await stores.runs.claim({ runId: 'run', from: ['running'], lease: { owner: 'b', until: 1 } })
    stalled.faults.length = 0
    expect(await outcome).toBe('conflict')
    expect(await stores.runs.events('run')).toHaveLength(1)
  })

  it('blames a failed insert on its own write, among many that share a statement', async () => {
    const { stores } = await connect()
    const ids = Array.from({ length: 75 }, (_, i) => `run ${i}`)
    await Promise.all(ids.map((id) => stores.runs.write(start(id))))
    const write = (id: string) =>
      advance(
        id,
        {},
        { events: [id === 'run 40' ? event(id, 1, { type: 'run_pause' }) : reply(id, 2, id, 1)] },
      )
    const outcomes = await Promise.allSettled(ids.map((id) => stores.runs.write(write(id))))
    expect(ids.filter((_, i) => outcomes[i]?.status === 'rejected')).toEqual(['run 40'])
    const stored = await Promise.all(ids.map(async (id) => (await stores.runs.events(id)).slice(1)))
    expect(stored).toEqual(ids.map((id) => (id === 'run 40' ? [] : write(id).events)))
  })

  it('commits the rest of a batch rather than hold its rows while one write waits', async () => {
    const { stores, other, blocked } = await connect()
    for (const id of ['a', 'b']) await stores.runs.write(start(id))
    await other.query("begin; select from runs where id = 'b' for update")
    const [a, b] = ['a', 'b'].map((id) => stores.runs.write(advance(id, { status: 'failed' })))
    await a
    await blocked()
    await other.query("select from runs where id = 'a' for update nowait; rollback")
    await b
    expect((await stores.runs.list({ limit: 9, statuses: ['failed'] })).items).toHaveLength(2)
  })

  it('indexes finished runs in the background, past one that another process holds', async () => {
    const { stores, other } = await connect()
    for (const id of ['held', 'free']) await stores.runs.write(start(id))
    await stores.runs.write(advance('held', { status: 'completed' }))
    await other.query("begin; select from runs where id = 'held' for update")
    await stores.runs.write(advance('free', { status: 'completed' }))
    const indexed = async () => (await other.query("select indexed from runs where id = 'free'")).rows
    await vi.waitFor(async () => expect(await indexed()).toEqual([{ indexed: 1 }]), 20_000)
  })

  it('runs a write again after a deadlock', async () => {
    const { stores, other, blocked } = await connect()
    const session = await newSession(stores, 'session')
    const started = start('run', {}, session)
    await stores.runs.write(started)
    await other.query("begin; set local deadlock_timeout = '20s'; select from sessions for update")
    const write = stores.runs.write(
      advance('run', { ...started.run, status: 'failed' }, { session: started.session }),
    )
    await blocked()
    await other.query('select from runs for update').catch(() => {})
    await other.query('rollback')
    await write
    expect(await stores.runs.get('run')).toMatchObject({ status: 'failed' })
  })
})

describe.skipIf(!url)('notices', () => {
  /** Resolves once the stores listen, which they tell as a gap. */
  async function listen({ notices }: StudioStores, channel: string) {
    const heard: (string | undefined)[] = []
    const stop = notices.subscribe(channel, (payload) => heard.push(payload))
    await vi.waitFor(() => expect(heard).toEqual([undefined]), 20_000)
    heard.length = 0
    return { heard, stop }
  }

  it('reach the other processes of the schema, in order and at any length', async () => {
    const [{ stores, peer }, elsewhere] = await Promise.all([connect(), connect()])
    const [own, other, stranger] = await Promise.all([
      listen(stores, 'error'),
      listen(peer(), 'error'),
      listen(elsewhere.stores, 'error'),
    ])
    const payloads = ['a', 'a', '', 'é\0😀 \ud800', 'x'.repeat(100_000)]
    stores.notices.publish('another', 'b')
    for (const payload of payloads) stores.notices.publish('error', payload)
    await vi.waitFor(() => expect(other.heard).toEqual(payloads), 20_000)
    expect([own.heard, stranger.heard]).toEqual([[], []])
  })

  it('tell of a gap after a lost connection, and go on', async () => {
    const { stores, peer, disconnect } = await connect()
    const { heard } = await listen(stores, 'studio')
    await disconnect()
    await vi.waitFor(() => expect(heard).toEqual([undefined]), 20_000)
    const leaving = peer()
    leaving.notices.publish('studio', 'last words')
    await leaving.close()
    await vi.waitFor(() => expect(heard).toEqual([undefined, 'last words']), 20_000)
  })
})
