import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { createStudioClient } from '@greenroom/studio-client'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { databases, scratchFolder } from '../harness.ts'

const script = fileURLToPath(new URL('steps-server.mjs', import.meta.url))
const STEPS = 20
const patiently = { timeout: 60_000, interval: 5 }

async function boot(settings) {
  const child = spawn(process.execPath, [script, JSON.stringify(settings)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exit = once(child, 'exit')
  const kill = async () => void (child.kill('SIGKILL') && (await exit))
  onTestFinished(kill)
  const [baseUrl] = await once(createInterface({ input: child.stdout }), 'line')
  return { client: createStudioClient({ baseUrl }), kill }
}

describe.each(databases)('on %s', (_, database) => {
  it('SIGKILL loses nothing that was acknowledged, and commits no step twice', {
    timeout: 120_000,
  }, async () => {
    const settings = { database: database().options, effects: join(scratchFolder(), 'effects') }
    const runIds: string[] = []
    const signal = (client, runId) => client.sendSignal({ name: 'go', correlationId: runId, payload: runId })

    // Each process dies at another moment: within steps, within a job, while paused, and just after a signal.
    const moments = [
      async (client, runId) => (await client.getStepRun({ runId })).stepOrder > 3,
      async (client, runId) => (await client.getStepRun({ runId })).stepOrder > STEPS + 1,
      async (client, runId) => (await client.getStepRun({ runId })).waiting?.signal === 'go',
      (client) => Promise.all(runIds.map((runId) => signal(client, runId))),
    ]
    for (const hasCome of moments) {
      const { client, kill } = await boot(settings)
      const start = () => client.startStepRun({ name: 'flow', input: { to: STEPS }, waitMs: 0 })
      const started = await Promise.all([start(), start(), start(), start()])
      runIds.push(...started.map(({ runId }) => runId))
      await vi.waitUntil(() => hasCome(client, started[0].runId), patiently)
      await kill()
    }

    const { client } = await boot(settings)
    let interrupted = 0
    for (const runId of runIds) {
      const events = []
      for await (const event of await client.followRun({ runId })) events.push(event)
      expect(events.at(-1)).toMatchObject({
        status: 'completed',
        output: {
          sum: (STEPS * (STEPS + 1)) / 2,
          text: expect.stringContaining('slowly written'),
          payload: runId,
        },
      })
      const ends = events.filter(({ type }) => type === 'step_end')
      const committed = ends.filter(({ status }) => status === 'succeeded').map(({ stepName }) => stepName)
      expect(committed).toEqual([...Array(STEPS + 1).fill('count'), 'delegate', 'ask', 'end'])
      interrupted += ends.length - committed.length

      const { runs: jobs } = await client.listRuns({ parentId: runId })
      expect(jobs).toHaveLength(1)
      expect((await client.listRuns({ parentId: jobs[0].id })).runs).toHaveLength(1)
    }
    expect(interrupted).toBeGreaterThan(0)

    // A step may have run twice, but then with the same idempotency key.
    const effects = (await readFile(settings.effects, 'utf8')).trim().split('\n')
    expect(new Set(effects).size).toBe(runIds.length * (STEPS + 1))
  })
})
