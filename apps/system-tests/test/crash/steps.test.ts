import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { databases, scratchFolder } from '../harness.ts'
import { checkFlow, STEPS } from './check-flow.ts'
import { startServer } from './processes.ts'

const patiently = { timeout: 60_000, interval: 5 }

describe.each(databases)('on %s', (_, database) => {
  it('SIGKILL loses nothing that was acknowledged, and commits no step twice', {
    timeout: 120_000,
  }, async () => {
    const settings = {
      database: database().options,
      stepEffects: join(scratchFolder(), 'effects'),
      leaseMs: 600,
    }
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
      const { client, kill } = await startServer(settings)
      const start = () => client.startStepRun({ name: 'flow', input: { to: STEPS }, waitMs: 0 })
      const started = await Promise.all([start(), start(), start(), start()])
      runIds.push(...started.map(({ runId }) => runId))
      await vi.waitUntil(() => hasCome(client, started[0].runId), patiently)
      await kill()
    }

    const { client } = await startServer(settings)
    let interrupted = 0
    for (const runId of runIds) {
      interrupted += await checkFlow(client, runId)
    }
    expect(interrupted).toBeGreaterThan(0)

    // A step may have run twice, but then with the same idempotency key.
    const effects = (await readFile(settings.stepEffects, 'utf8')).trim().split('\n')
    expect(new Set(effects).size).toBe(runIds.length * (STEPS + 1))
  })
})
