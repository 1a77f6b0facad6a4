import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { createStudioClient } from '@greenroom/studio-client'
import { createSqliteStores } from '@greenroom/studio-stores'
import { expect, it, onTestFinished } from 'vitest'

const fixture = fileURLToPath(new URL('./fixtures/slow-studio.mjs', import.meta.url))
const patiently = { timeout: 20_000 }

/** A real process with one run under way. */
async function busyProcess(method: 'serve' | 'start') {
  const cwd = mkdtempSync(join(tmpdir(), 'greenroom-signals-'))
  const env = { ...process.env, RUNNER_PORT: '0' }
  const child = spawn(process.execPath, [fixture, method], { cwd, env, stdio: ['pipe', 'pipe', 'inherit'] })
  const exit = once(child, 'close')
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await exit
    rmSync(cwd, { recursive: true })
  })
  const output: string[] = []
  createInterface(child.stdout).on('line', (line) => output.push(line))
  await expect.poll(() => output[0], patiently).toMatch(/^Greenroom is at http:\/\/localhost:\d+$/)
  const baseUrl = String(output[0]?.split(' ').at(-1))
  const answer = createStudioClient({ baseUrl }).runAgent({ agentId: 'slow', message: 'Hi' })
  answer.catch(() => {})
  await expect.poll(() => output[1], patiently).toBe('asked')
  const draining = () => expect.poll(async () => (await fetch(`${baseUrl}/ping`)).status, patiently).toBe(503)
  return { child, exit, output, answer, draining, path: join(cwd, '.greenroom/studio.db') }
}

it.each([
  ['serve', 'SIGINT', ['shut down']],
  ['serve', 'SIGTERM', ['shut down']],
  ['start', 'SIGTERM', []],
] as const)('%s lets a run finish after %s, then exits', async (method, signal, lastLines) => {
  const { child, exit, output, answer, draining, path } = await busyProcess(method)
  child.kill(signal)
  await draining()
  child.stdin.write('go\n')

  const { runId, output: text } = await answer
  expect(text).toBe('Finished in time')
  expect(await exit).toEqual([0, null])
  expect(output.slice(2)).toEqual(lastLines)
  expect(existsSync(path)).toBe(true)
  const stores = createSqliteStores({ path })
  expect(await stores.runs.get(runId)).toMatchObject({ status: 'completed' })
  await stores.close()
})

it('ends at once when the user insists', async () => {
  const { child, exit, draining } = await busyProcess('serve')
  child.kill('SIGINT')
  await draining()
  const again = setInterval(() => child.kill('SIGINT'), 200)
  expect(await exit.finally(() => clearInterval(again))).toEqual([null, 'SIGINT'])
})
