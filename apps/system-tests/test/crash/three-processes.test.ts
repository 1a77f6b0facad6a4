import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createStudioClient, isStudioError } from '@greenroom/studio-client'
import { expect, test } from 'vitest'
import { countTo, hasPostgres, postgres, scratchFolder } from '../harness.ts'
import { checkFlow, STEPS } from './check-flow.ts'
import { checkEffects, everyPage, Ledger, PROMPTS, seededPicks } from './ledger.ts'
import { startProxy, startServer } from './processes.ts'

const faults = Number(process.env.CLUSTER_FAULTS ?? 6)
/** Short, so that a freeze need not be long to cost a process its runs. */
const leaseMs = Number(process.env.CLUSTER_LEASE_MS ?? 2000)

/** Step agent runs. What was not acknowledged is sent again at the end, and nothing else is. */
class Flows {
  all = []

  async start(client) {
    const flow = { key: `flow ${this.all.length}` }
    this.all.push(flow)
    await this.complete(client, flow, 300)
  }

  async complete(client, flow, signalAfterMs = 0) {
    const request = { name: 'flow', input: { to: STEPS }, waitMs: 0, idempotencyKey: flow.key }
    flow.runId ??= (await client.startStepRun(request)).runId
    await sleep(signalAfterMs)
    flow.delivery ??= await client.sendSignal({
      name: 'go',
      correlationId: flow.runId,
      payload: flow.runId,
      id: flow.key,
    })
  }
}

/** Repeats each task. Only while a process is frozen does one not wait for the last, or a slow machine would drown. */
function startLoad(isFrozen, tasks) {
  const started = []
  const failures = []
  let isOn = true
  const attempt = (task) =>
    task().catch((error) => {
      // A dead process drops its connections, and racing for a pause or a resume has losers.
      if (isStudioError(error) && error.code !== 'conflict') failures.push(error)
    })
  const loops = tasks.map(async (task) => {
    while (isOn) {
      const done = attempt(task).then(() => true)
      started.push(done)
      await sleep(100)
      while (!(await Promise.race([done, sleep(leaseMs / 3).then(() => !isOn || isFrozen())])));
    }
  })
  return async () => {
    isOn = false
    await Promise.all(loops)
    await Promise.all(started)
    expect(failures).toEqual([])
  }
}

test.runIf(hasPostgres)(
  `three processes survive ${faults} kills and freezes under load`,
  { timeout: 120_000 + faults * (leaseMs + 20_000) },
  async ({ annotate }) => {
    const [effects, stepEffects] = ['tools', 'steps'].map((name) => join(scratchFolder(), name))
    writeFileSync(effects, '')
    const settings = { database: postgres().options, effects, stepEffects, leaseMs }
    const boot = (index) => startServer({ ...settings, skewMs: ((index - 1) * leaseMs) / 10 })
    const servers = await Promise.all([0, 1, 2].map(boot))
    const client = createStudioClient({ baseUrl: await startProxy(servers), reconnectForMs: 5000 })
    const pick = await seededPicks()
    const [ledger, flows] = [new Ledger(), new Flows()]
    const interrupted = new Set()

    async function resumeSome() {
      const { runs } = await client.listRuns({ status: 'interrupted' })
      const fresh = runs.filter(({ id }) => !interrupted.has(id) && interrupted.add(id))
      await Promise.all(fresh.map(({ id }) => pick(2) && client.resumeRun({ runId: id })))
    }

    let isFrozen = false
    const stopLoad = startLoad(
      () => isFrozen,
      [
        ...countTo(5).map(() => () => ledger.converse(client, PROMPTS[pick(PROMPTS.length)])),
        ...countTo(2).map(() => () => ledger.settlePauses(client, pick)),
        () => flows.start(client),
        resumeSome,
      ],
    )
    for (let fault = 0; fault < faults; fault++) {
      const index = fault % servers.length
      const victim = servers[index]
      // Counted in runs, so that a slow machine gets as far as a fast one.
      const strikeAt = ledger.runs.size + 10 + pick(20)
      await expect.poll(() => ledger.runs.size, { timeout: 60_000, interval: 5 }).toBeGreaterThan(strikeAt)
      await sleep(pick(30))
      if (fault % 2) {
        isFrozen = victim.freeze()
        await sleep(leaseMs * 1.2 + 1000 + pick(500))
        victim.thaw()
        isFrozen = false
      } else {
        await victim.kill()
        servers[index] = await boot(index)
      }
    }
    await stopLoad()

    // One process is left to finish what all three began.
    const [{ client: survivor }, ...others] = servers
    await Promise.all(others.map(({ kill }) => kill()))
    await ledger.check(survivor)
    await Promise.all(flows.all.map((flow) => flows.complete(survivor, flow)))
    let cutShort = 0
    for (const { runId } of flows.all) cutShort += await checkFlow(survivor, runId)
    const stepRuns = await everyPage((page) => survivor.listRuns({ ...page, kind: 'steps' }), 'runs')
    expect(stepRuns).toHaveLength(flows.all.length)
    const left = await ledger.finish(survivor, pick)
    await checkEffects(survivor, effects)

    // The test proves nothing unless the faults hit runs.
    expect(interrupted.size + left + cutShort).toBeGreaterThan(0)
    await annotate(
      `${ledger.runs.size} agent runs (${interrupted.size} interrupted), ${ledger.decisions.length} decisions, ` +
        `${flows.all.length} step runs (${cutShort} attempts cut short)`,
    )
  },
)
