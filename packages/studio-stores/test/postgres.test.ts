import { randomUUID } from 'node:crypto'
import type { StudioStores } from '@greenroom/studio-types'
import pg from 'pg'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { createPostgresStores } from '../src/index.ts'
import { advance, start } from '../src/testing/fixtures.ts'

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

  it('runs a batch again after a deadlock', async () => {
    const { stores, other, blocked } = await connect()
    for (const id of ['a', 'b']) await stores.runs.write(start(id))
    await other.query("begin; set local deadlock_timeout = '20s'; select from runs where id = 'b' for update")
    const writes = Promise.all(['a', 'b'].map((id) => stores.runs.write(advance(id, { status: 'failed' }))))
    await blocked()
    await other.query("select from runs where id = 'a' for update").catch(() => {})
    await other.query('rollback')
    await writes
    expect((await stores.runs.list({ limit: 9, statuses: ['failed'] })).items).toHaveLength(2)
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
