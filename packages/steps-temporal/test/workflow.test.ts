import { spawn } from 'node:child_process'
import { randomBytes, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { fail, goto, pauseUntilSignal, terminate } from '@greenroom/agent-steps'
import { createStepEngine } from '@greenroom/steps-engine'
import { Client, Connection } from '@temporalio/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { agentOf, counter, deferred, gate, step } from '../../steps-engine/test/fixtures/agents.ts'
import { sqliteDatabase, startEngine } from '../../steps-engine/test/fixtures/engines.ts'
import { address, onTemporal, open } from './fixtures/temporal.ts'

/** Text that does not compress. */
const noise = (length) => randomBytes(length).toString('base64').slice(0, length)
const FULL_SHARED = 262_144 - '{"a":""}'.length
const FULL_PAYLOAD = 2 ** 20 - 2
const quickLease = { wrapStores: (stores) => ({ ...stores, leaseMs: 200 }) }

async function workflows() {
  const connection = await Connection.connect({
    address,
    channelArgs: { 'grpc.max_receive_message_length': -1 },
  })
  onTestFinished(() => connection.close())
  return new Client({ connection }).workflow
}

/** Each execution of a run's workflow, newest first, once the last has closed. */
async function executionsOf(workflowId) {
  const client = await workflows()
  await client.result(workflowId)
  const executions = []
  for (let id: string | undefined; id !== '';) {
    const handle = client.getHandle(workflowId, id)
    const [{ historySize }, { events }] = await Promise.all([handle.describe(), handle.fetchHistory()])
    executions.push({ historySize, events })
    id = events[0].workflowExecutionStartedEventAttributes.continuedExecutionRunId
  }
  return executions
}

onTemporal(() => {
  test('a killed worker costs one attempt, and no result is stored twice', async () => {
    const database = sqliteDatabase()
    const settings = { taskQueue: randomUUID(), heartbeatTimeoutMs: 2000 }
    const script = fileURLToPath(new URL('fixtures/worker-process.ts', import.meta.url))
    const argument = JSON.stringify({ ...settings, address, path: database.path, hangAt: 3 })
    const child = spawn(process.execPath, [script, argument], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    onTestFinished(() => void child.kill('SIGKILL'))
    let last = { n: -1, runId: '' }
    for await (const line of createInterface(child.stdout)) {
      last = JSON.parse(line)
      if (last.n === 3) break
    }
    child.kill('SIGKILL')
    await once(child, 'exit')

    const seen = []
    const heir = counter((n, ctx) => void seen.push([n, ctx.attempts, ctx.history.length]))
    const { engine, journal } = await open([heir], { ...settings, worker: {} }, database)
    expect((await engine.wait(last.runId)).output).toBe(15)
    expect(seen).toEqual([
      [3, 1, 4],
      [4, 0, 5],
      [5, 0, 6],
    ])
    const ends = (await journal(last)).filter(({ type }) => type === 'step_end')
    expect(ends.map(({ error }) => error?.name ?? 'ok').join(' ')).toBe(
      'ok ok ok AttemptInterruptedError ok ok ok',
    )
  })

  test('a database that fails before a step begins costs no attempt', async () => {
    const ran = vi.fn()
    const onError = vi.fn()
    let writes = 0
    const wrapStores = (stores) => ({
      ...stores,
      steps: {
        ...stores.steps,
        write: async (write) => {
          if (++writes % 2 === 0) throw new Error('down')
          return stores.steps.write(write)
        },
      },
    })
    const { engine } = await open([counter(ran)], { wrapStores, onError })
    expect(await engine.run('counter', { to: 2 })).toMatchObject({ output: 3, stepOrder: 3 })
    expect([ran.mock.calls.length, onError.mock.calls.length]).toEqual([3, 4])
  })

  test('a long run with full shared state continues as new, and loses no signal on the way', async () => {
    const collect = async (payload, ctx) => {
      const got = ctx.shared.has('a') ? [...ctx.history.slice(1).map(({ input }) => input), payload] : []
      ctx.shared.set('a', noise(FULL_SHARED))
      return got.length === 20 ? terminate(got) : pauseUntilSignal({ signal: 'go' })
    }
    const { engine, workflowOf } = await open([
      agentOf('a', step('collect', collect, { pause: { signal: 'go', resumeStep: 'collect' } })),
    ])
    const { runId } = await engine.start('a')
    const sent = Array.from({ length: 20 }, (_, n) => n)
    for (const n of sent) {
      if (n % 3 === 0) await engine.wait(runId)
      await engine.signal({ name: 'go', correlationId: runId, id: String(n), payload: n })
    }
    const { output, shared } = await engine.wait(runId, { until: 'ended' })
    expect([output, shared.a.length]).toEqual([sent, FULL_SHARED])
    const sizes = (await executionsOf(workflowOf({ runId }))).map(({ historySize }) => historySize)
    expect(sizes.length).toBeGreaterThan(2)
    expect(Math.max(...sizes)).toBeLessThan(6e6)
  })

  test('a step is one activity, and shared state that stays the same is not sent again', async () => {
    const fill = (n, ctx) => n === 0 && ctx.shared.set('a', noise(200_000))
    const loop = async ({ n = 0 }, ctx) => (fill(n, ctx) || n < 9 ? goto('loop', { n: n + 1 }) : terminate())
    const { engine, workflowOf } = await open([agentOf('a', step('loop', loop, { next: ['loop'] }))])
    const [{ events, historySize }] = await executionsOf(workflowOf(await engine.run('a')))
    const activities = events.filter((event) => event.activityTaskScheduledEventAttributes)
    // The last only stores the tenth step's result.
    expect(activities).toHaveLength(11)
    expect(historySize).toBeLessThan(500_000)
  })

  test('an attempt may reach every limit at once', async () => {
    const [input, output, shared] = [FULL_PAYLOAD, FULL_PAYLOAD, FULL_SHARED].map(noise)
    const heavy = async (_, ctx) => {
      ctx.shared.set('a', shared)
      for (let line = 0; line < 1000; line++) ctx.logger.info(noise(1000))
      return pauseUntilSignal({ signal: 'go', output })
    }
    const { engine } = await open([
      agentOf('a', step('heavy', heavy, { pause: { signal: 'go', resumeStep: 'heavy' } })),
    ])
    const run = await engine.get((await engine.run('a', input)).runId)
    expect(run.status).toBe('paused')
    expect([run.stepInput === input, run.output === output, run.shared.a === shared]).toEqual([
      true,
      true,
      true,
    ])
  })

  test('a result that Temporal would refuse fails the run, and says why', async () => {
    const { engine } = await open([
      agentOf(
        'a',
        step('wordy', async () => fail(noise(1_500_000)), { canFail: true }),
      ),
    ])
    expect((await engine.run('a')).error?.message).toContain("over Temporal's limit")
  })

  test('a run that Temporal was never told of is taken up', async () => {
    const database = sqliteDatabase()
    const embedded = await startEngine(createStepEngine, database, [gate()])
    const [signalled, timed] = await Promise.all(
      [{}, { timeoutMs: 1000 }].map((input) => embedded.engine.run('gate', input)),
    )
    await embedded.engine.close()
    // What a process leaves behind that dies between its commit and its call to Temporal.
    await embedded.stores.steps.send({ name: 'go', correlationId: signalled.runId, payload: 'kept' })
    const { engine } = await open([gate()], quickLease, database)
    expect((await engine.wait(signalled.runId, { until: 'ended' })).output).toBe('kept')
    expect((await engine.wait(timed.runId, { until: 'ended' })).error?.code).toBe('PAUSE_TIMEOUT')
  })

  test('cancelling the workflow cancels the run, and terminating it loses nothing', async () => {
    const [started, finish] = [deferred(), deferred()]
    const slow = counter((_, ctx) => ctx.attempts === 0 && finish.promise.finally(started.resolve()))
    const { engine, workflowOf } = await open([gate(), slow], quickLease)
    const client = await workflows()
    const paused = await engine.run('gate')
    await client.getHandle(workflowOf(paused)).cancel()
    expect((await engine.wait(paused.runId, { until: 'ended' })).status).toBe('cancelled')

    const { runId } = await engine.start('counter', { to: 0 })
    await started.promise
    await client.getHandle(workflowOf({ runId })).terminate()
    finish.resolve()
    expect(await engine.wait(runId)).toMatchObject({ status: 'completed', stepOrder: 2 })
  })

  test('two deployments in one namespace can use the same idempotency key', async () => {
    const options = { idempotencyKey: randomUUID() }
    for (const { engine } of [await open([gate()]), await open([gate()])]) {
      const { runId } = await engine.start('gate', undefined, options)
      expect((await engine.wait(runId, { timeoutMs: 20_000 })).status).toBe('paused')
    }
  })

  test('a mistake in the settings is named', async () => {
    await expect(open([gate(), gate()])).rejects.toThrow('Two step agents')
    await expect(open([gate()], { namespace: 'missing' })).rejects.toThrow('missing')
  })
})
