import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { createSqliteStores } from '@greenroom/studio-stores'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Studio } from '../src/index.ts'

const fixture = fileURLToPath(new URL('./fixtures/logging-studio.mjs', import.meta.url))

async function logOf(...level: string[]) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [fixture, ...level])
  const lines = stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []))
  return { lines, isLoaded: JSON.parse(stderr) }
}

it("loads pino for the first warning, and logs a request's id but not its headers", async () => {
  const { lines, isLoaded } = await logOf()
  expect(isLoaded).toEqual([false, false, true, true])
  expect(lines).toMatchObject([
    { level: 40, msg: 'loud', shop: 7, reqId: 'req-3', req: { url: '/loud' } },
    { level: 50, reqId: 'req-4' },
  ])
  expect(JSON.stringify(lines)).not.toContain('hunter2')
})

it.each([
  ['info', [30, 40, 50]],
  ['error', [50]],
  ['silent', []],
])('logs from the level %s', async (level, levels) => {
  expect((await logOf(level)).lines.map((line) => line.level)).toEqual(levels)
})

it('loads pino soon after it listens, with nothing to log', async () => {
  const studio = new Studio([], { stores: createSqliteStores({ path: ':memory:' }) })
  onTestFinished(() => studio.close())
  const load = vi.spyOn(studio.app.log, 'load')
  await studio.start({ port: 0, log: false, handleSignals: false })
  await expect.poll(() => load.mock.calls.length, { timeout: 20_000 }).toBe(1)
})

it('refuses a level that is none', () => {
  expect(() => new Studio([], { logLevel: 'loud' })).toThrow('`logLevel` must be one of')
})
