import { existsSync, fdatasync, fstatSync, mkdtempSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, onTestFinished, vi } from 'vitest'
import { sqliteDriver } from '../src/dialects/sqlite.ts'
import { createStores } from '../src/stores.ts'
import { advance, LEASE, start } from '../src/testing/fixtures.ts'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, fdatasync: vi.fn(fs.fdatasync) }
})

const drafts = [{ runId: 'run', turn: 1, reasoning: '', text: 'So far' }]

/** Opens a database by way of a link, with one run in it. */
async function open() {
  const folder = mkdtempSync(join(tmpdir(), 'greenroom-'))
  symlinkSync('real.db', join(folder, 'link.db'))
  const driver = sqliteDriver(join(folder, 'link.db'))
  const stores = createStores(driver)
  onTestFinished(async () => {
    await stores.close()
    rmSync(folder, { recursive: true })
    vi.mocked(fdatasync).mockReset()
  })
  await stores.runs.write(start('run'))
  const isFull = async () => (await driver.use((db) => db.all('pragma synchronous', [])))[0].synchronous === 2
  const logPages = async () => (await driver.use((db) => db.all('pragma wal_checkpoint(noop)', [])))[0].log
  return { stores, runs: stores.runs, isFull, logPages, log: join(folder, 'real.db-wal') }
}

it('flushes the log from the thread pool only while text is streaming', async () => {
  const { runs, isFull, log } = await open()
  expect([await isFull(), vi.mocked(fdatasync).mock.calls]).toEqual([true, []])
  await runs.write({ ...advance('run', {}), drafts })
  expect(await isFull()).toBe(false)
  expect(fstatSync(vi.mocked(fdatasync).mock.calls[0][0]).ino).toBe(statSync(log).ino)

  const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000)
  await runs.write(start('next'))
  later.mockRestore()
  expect(await isFull()).toBe(true)
})

it('neither answers a write nor shows it until it is flushed', async () => {
  const { runs } = await open()
  const flushing = new Promise((resolve) =>
    vi.mocked(fdatasync).mockImplementationOnce((_, done) => resolve(done)),
  )
  const written = runs.write({ ...advance('run', {}), drafts })
  const finish = await flushing
  const read = runs.drafts('run')
  expect(await Promise.race([written, read, sleep(50, 'waiting')])).toBe('waiting')
  finish(null)
  await written
  expect(await read).toEqual(drafts)
})

it('fails a write whose flush fails, and goes on', async () => {
  const { runs } = await open()
  const error = Object.assign(new Error('EIO'), { code: 'EIO', syscall: 'fdatasync' })
  vi.mocked(fdatasync).mockImplementationOnce((_, done) => done(error))
  await expect(runs.write({ ...advance('run', {}), drafts })).rejects.toThrow('the disk is full or failing')
  await runs.write(start('next'))
  expect(await runs.get('next')).toBeDefined()
})

it('empties the log from another thread while text is streaming, and leaves none when it closes', async () => {
  const { stores, runs, logPages, log } = await open()
  // Streaming lasts for as long as the clock stands still.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  onTestFinished(() => clock.mockRestore())
  const text = 'x'.repeat(5_000_000)
  await runs.write({ ...advance('run', {}), drafts: [{ ...drafts[0], text }] })
  // SQLite itself would now wait for four times as many.
  expect(await logPages()).toBeGreaterThan(1000)
  const lease = () => ({ ...LEASE, until: Date.now() + 60_000 })
  await expect.poll(() => runs.renew(lease(), ['run']).then(logPages)).toBeLessThan(1000)
  expect((await runs.drafts('run'))[0].text).toHaveLength(text.length)
  await stores.close()
  expect(existsSync(log)).toBe(false)
})
