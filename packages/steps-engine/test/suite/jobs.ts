import {
  AGENT_RESULT_SIGNAL,
  defineCapability,
  NonRetryableError,
  pauseUntilAll,
  pauseUntilSignal,
  terminate,
} from '@greenroom/agent-steps'
import { expect, test, vi } from 'vitest'
import { z } from 'zod/v4'
import { agentOf, counter, deferred, end, gate, never, step } from '../fixtures/agents.ts'

const parentOf = (signal, run) =>
  agentOf(
    'parent',
    step('launch', run, { pause: { signal, resumeStep: 'end' }, retry: { backoffMs: 0 } }),
    end,
  )

const renderer = (run) =>
  defineCapability({
    name: 'render',
    signal: 'render.result',
    inputSchema: z.object({ frames: z.number() }),
    run,
  })

const rendering = (render) =>
  parentOf(render.signal, async (input, ctx) => pauseUntilSignal(ctx.studio.launch(render, input)))

export function jobTests(open) {
  test('a job reports success and failure on its signal', async () => {
    const render = renderer(async ({ frames }) => {
      if (frames === 0) throw new NonRetryableError('nothing to render')
      return frames * 2
    })
    const { engine } = await open([rendering(render)], { capabilities: [render] })
    const resultOf = async (input) =>
      engine.wait((await engine.start('parent', input)).runId, { until: 'ended' })
    expect((await resultOf({ frames: 2 })).output).toMatchObject({ status: 'completed', output: 4 })
    expect((await resultOf({ frames: 0 })).output).toMatchObject({
      status: 'failed',
      error: { message: 'nothing to render' },
    })
    expect((await resultOf({ frames: 'two' })).error?.message).toContain('frames: Invalid input')
  })

  test('outside a run a job can be waited for', async () => {
    const { engine } = await open([counter(), gate()])
    expect(await engine.studio.agents.launch('counter', { to: 3 }).wait()).toMatchObject({
      status: 'completed',
      output: 6,
    })

    const job = await engine.studio.agents.launch('gate')
    await expect(job.wait({ timeoutMs: 1 })).rejects.toThrow('had not ended')
    await engine.cancel(job.runId)
    expect([await job.status(), (await job.wait()).status]).toEqual(['cancelled', 'cancelled'])
  })

  test('a launch of something that is not there says what to set', async () => {
    const { studio } = (await open([])).engine
    await expect(studio.agents.launch('nobody')).rejects.toThrow('no agent or step agent "nobody"')
    await expect(studio.launch(renderer(never), { frames: 1 })).rejects.toThrow('Add it to `capabilities`')
    await expect(studio.models.coding.launch({ task: 't' })).rejects.toThrow('Set `codingAgent`')
  })

  test('a retried step launches no second job, and a join keeps the order', async () => {
    const started = vi.fn()
    const parent = parentOf(AGENT_RESULT_SIGNAL, async (_, ctx) => {
      const jobs = await Promise.all([20, 1, 5].map((to) => ctx.studio.agents.launch('counter', { to })))
      if (ctx.attempts < 2) throw new Error('after the launch')
      return pauseUntilAll(jobs)
    })
    const { engine, stores } = await open([parent, counter((n) => n === 0 && started())])
    const { runId, output } = await engine.wait((await engine.start('parent')).runId, { until: 'ended' })
    expect(output).toMatchObject([{ output: 210 }, { output: 1 }, { output: 15 }])
    expect(started).toHaveBeenCalledTimes(3)
    expect((await stores.runs.list({ parentId: runId, limit: 10 })).items).toHaveLength(3)
  })

  test('a join that is resumed by hand gets the results it had already used', async () => {
    const parent = parentOf(AGENT_RESULT_SIGNAL, async (_, { studio }) =>
      pauseUntilAll([
        studio.agents.launch('counter', { to: 2 }),
        studio.agents.launch('gate', { correlationId: 'c' }),
      ]),
    )
    const { engine, journal } = await open([parent, counter(), gate()])
    const run = await engine.start('parent')
    const usedFirst = async () => (await journal(run)).some(({ type }) => type === 'step_wake')
    await expect.poll(usedFirst, { timeout: 20_000 }).toBe(true)
    await engine.resume(run.runId)
    await engine.signal({ name: 'go', correlationId: 'c', payload: 'late' })
    expect((await engine.wait(run.runId, { until: 'ended' })).output).toMatchObject([
      { output: 3 },
      { output: 'late' },
    ])
  })

  test('a job outlives a restart', async () => {
    const started = deferred()
    const render = renderer(async (_, ctx) => (ctx.attempts === 0 ? never(started.resolve()) : 'done'))
    const first = await open([rendering(render)], {
      capabilities: [render],
      closeGraceMs: 1,
      retry: { backoffMs: 0 },
    })
    const { runId } = await first.engine.run('parent', { frames: 1 })
    await started.promise
    expect((await first.engine.listWaiting({ limit: 10 })).items).toEqual([])
    await first.engine.close()
    const { output } = await (await first.another()).engine.wait(runId, { until: 'ended' })
    expect(output).toMatchObject({ status: 'completed', output: 'done' })
  })

  test('a job that is stored just after its parent was cancelled is cancelled too', async () => {
    const [arrived, proceed] = [deferred(), deferred()]
    const inputSchema = z.unknown().refine(() => proceed.promise.finally(arrived.resolve()))
    const render = defineCapability({ name: 'render', signal: 'render.result', inputSchema, run: never })
    const { engine, stores } = await open([rendering(render)], { capabilities: [render] })
    const { runId } = await engine.start('parent')
    await arrived.promise
    await engine.cancel(runId)
    proceed.resolve(true)
    const jobs = async () => (await stores.runs.list({ parentId: runId, limit: 10 })).items
    await expect.poll(jobs, { timeout: 20_000 }).toMatchObject([{ status: 'cancelled' }])
  })

  test('cancelling a run cancels its jobs', async () => {
    const started = deferred()
    const render = renderer((_, ctx) => never(started.resolve(ctx.signal)))
    const { engine } = await open([rendering(render)], { capabilities: [render] })
    const { runId, waiting } = await engine.run('parent', { frames: 1 })
    const signal = await started.promise
    await engine.cancel(runId)
    expect([signal.aborted, (await engine.get(waiting.correlationId)).status]).toEqual([true, 'cancelled'])
  })

  test('a job, and the jobs that it launches, have the tenant and organization of the run', async () => {
    const render = renderer(async (_, ctx) => [ctx.organizationId, ctx.tenantId])
    const delegate = async (input, ctx) => terminate(await ctx.studio.agents.launch('parent', input).wait())
    const { engine } = await open([agentOf('top', step('delegate', delegate)), rendering(render)], {
      capabilities: [render],
    })
    const run = await engine.run('top', { frames: 1 }, { organizationId: 'o', tenantId: 't' })
    expect(run.output.output.output).toEqual(['o', 't'])
  })

  test.each([[[2, 3, 2]], [[]]])('a join of the jobs %j gives a result for each', async (sizes) => {
    const parent = parentOf(AGENT_RESULT_SIGNAL, async (_, { studio }) =>
      pauseUntilAll(sizes.map((to) => studio.agents.launch('counter', { to }, { key: String(to) }))),
    )
    const { engine } = await open([parent, counter()])
    const { runId } = await engine.start('parent')
    const { output } = await engine.wait(runId, { until: 'ended', timeoutMs: 20_000 })
    expect(output).toMatchObject(sizes.map((to) => ({ output: (to * (to + 1)) / 2 })))
  })
}
