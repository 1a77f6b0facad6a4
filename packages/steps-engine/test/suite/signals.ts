import { pauseUntilSignal, terminate } from '@greenroom/agent-steps'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { z } from 'zod/v4'
import { agentOf, end, gate, step } from '../fixtures/agents.ts'

const go = (correlationId, payload?, rest = {}) => ({ name: 'go', correlationId, payload, ...rest })
const conflict = { code: 'conflict' }

/** Pauses on the same signal again and again, until it has collected `want` payloads. */
const collector = agentOf(
  'collector',
  step(
    'collect',
    async (payload, ctx) => {
      const got = ctx.shared.has('got') ? [...ctx.shared.get('got'), payload] : []
      ctx.shared.set('got', got)
      const { want, correlationId } = ctx.input
      return got.length === want ? terminate(got) : pauseUntilSignal({ signal: 'go', correlationId })
    },
    { pause: { signal: 'go', resumeStep: 'collect' } },
  ),
)

export function signalTests(open) {
  test('a paused run is paused in the reply, the row and the journal, until its signal', async () => {
    const { engine, stores, journal } = await open([gate()])
    const run = await engine.run('gate', { output: 'May I?' })
    expect(run).toMatchObject({ status: 'paused', output: 'May I?', waiting: { correlationId: run.runId } })
    expect((await stores.runs.get(run.runId))?.status).toBe('paused')
    expect((await journal(run)).at(-1)?.type).toBe('run_pause')
    expect((await engine.listWaiting({ limit: 10 })).items).toMatchObject([{ runId: run.runId }])

    expect(await engine.signal(go(run.runId, false))).toEqual({ matched: 1, kept: false })
    expect((await engine.get(run.runId)).status).not.toBe('paused')
    expect(await engine.wait(run.runId)).toMatchObject({ status: 'completed', output: false })
    expect((await engine.listWaiting({ limit: 10 })).items).toEqual([])
  })

  test('a step that signals itself and then pauses goes on', async () => {
    const eager = async (_, ctx) => {
      await ctx.studio.signal(go(ctx.executionId, 'early'))
      return pauseUntilSignal({ signal: 'go' })
    }
    const { engine } = await open([
      agentOf('a', step('eager', eager, { pause: { signal: 'go', resumeStep: 'end' } }), end),
    ])
    expect((await engine.run('a')).output).toBe('early')
  })

  test('an early signal is kept for one run', async () => {
    const { engine } = await open([gate()])
    expect(await engine.signal(go('c', null))).toEqual({ matched: 0, kept: true })
    await expect(engine.signal(go('c', null))).rejects.toMatchObject(conflict)
    expect(await engine.run('gate', { correlationId: 'c' })).toMatchObject({
      status: 'completed',
      output: null,
    })
    expect((await engine.run('gate', { correlationId: 'c' })).status).toBe('paused')
  })

  test('one signal resumes every run that waits for it, and the list pages', async () => {
    const { engine } = await open([gate()])
    const runs = await Promise.all(
      ['c', 'c', 'c', 'other'].map((correlationId) => engine.run('gate', { correlationId })),
    )
    const first = await engine.listWaiting({ limit: 3 })
    const second = await engine.listWaiting({ limit: 3, cursor: first.nextCursor })
    expect([...first.items, ...second.items].map(({ runId }) => runId).sort()).toEqual(
      runs.map(({ runId }) => runId).sort(),
    )
    expect((await engine.signal(go('c'))).matched).toBe(3)
    const after = await Promise.all(runs.map(({ runId }) => engine.wait(runId)))
    expect(after.map(({ status }) => status)).toEqual(['completed', 'completed', 'completed', 'paused'])
  })

  test('of simultaneous signals from two engines, one wins', async () => {
    const resumed = vi.fn(async () => terminate())
    const first = await open([gate(step('after', resumed))])
    const second = await first.another()
    const { runId } = await first.engine.run('gate')
    const sends = await Promise.allSettled(
      [first, second, first, second].map(({ engine }) => engine.signal(go(runId))),
    )
    expect(sends.map((each) => each.value?.matched ?? each.reason.code).sort()).toEqual([
      1,
      'conflict',
      'conflict',
      'conflict',
    ])
    await first.engine.wait(runId)
    expect(resumed).toHaveBeenCalledOnce()
  })

  test('a stale screen cannot answer a later pause', async () => {
    const { engine } = await open([collector])
    const { runId, waiting } = await engine.run('collector', { want: 2 })
    const answer = go(runId, 'yes', { pauseId: waiting.pauseId })
    await engine.signal(answer)
    await engine.wait(runId)
    await expect(engine.signal(answer)).rejects.toMatchObject(conflict)
    expect(await engine.wait(runId)).toMatchObject({ status: 'paused', shared: { got: ['yes'] } })
  })

  test('signals with ids arrive once each and in order, however they race with the pauses', async () => {
    const first = await open([collector])
    const second = await first.another()
    let round = 0
    const race = fc.property(fc.array(fc.nat(5), { minLength: 1, maxLength: 10 }), async (ids) => {
      const correlationId = `race-${round++}`
      const distinct = [...new Set(ids)]
      const started = first.engine.start('collector', { want: distinct.length, correlationId })
      for (const id of ids) await second.engine.signal(go(correlationId, id, { id: String(id) }))
      const run = await first.engine.wait((await started).runId, { until: 'ended', timeoutMs: 20_000 })
      expect(run.output).toEqual(distinct)
    })
    await fc.assert(race, { seed: 1, numRuns: 15 })
  })

  test('a signal that cannot be used is refused, and the run goes on waiting', async () => {
    const { engine } = await open([gate({ ...end, inputSchema: z.object({ approved: z.boolean() }) })])
    const { runId } = await engine.run('gate')
    for (const signal of [go(runId, { approved: 'yes' }), go(runId, 1n), go(''), go('a\0b')]) {
      await expect(engine.signal(signal)).rejects.toMatchObject({ code: 'bad_request' })
    }
    expect((await engine.signal(go(runId, { approved: true }))).matched).toBe(1)
  })

  test('a timeout fails the run, or goes to the step named for it', async () => {
    const routed = { ...gate(end, { timeoutStep: 'end' }) }
    const { engine } = await open([gate(), agentOf('routed', ...Object.values(routed.steps))])
    const ended = async (agent) =>
      engine.wait((await engine.start(agent, { timeoutMs: 10 })).runId, { until: 'ended' })
    expect((await ended('gate')).error?.code).toBe('PAUSE_TIMEOUT')
    const { runId, output } = await ended('routed')
    expect(output).toEqual({ signal: 'go', correlationId: runId })
    expect((await engine.signal(go(runId))).matched).toBe(0)
  })

  test('a signal that races a timeout either wins or is told that it matched nothing', async () => {
    const { engine } = await open([gate(end, { timeoutStep: 'end' })])
    const races = Array.from({ length: 20 }, async (_, index) => {
      const { runId, waiting } = await engine.run('gate', { timeoutMs: 10 + index * 2 })
      await new Promise((resolve) => setTimeout(resolve, 25))
      const receipt = await engine.signal(
        go(runId, 'signal', { id: 'only', pauseId: waiting?.pauseId ?? 'over' }),
      )
      const { output } = await engine.wait(runId, { until: 'ended' })
      expect(output === 'signal').toBe(receipt.matched === 1)
    })
    await Promise.all(races)
  })

  test('a cancelled run takes no signal', async () => {
    const { engine } = await open([gate()])
    const { runId } = await engine.run('gate')
    await engine.cancel(runId)
    expect((await engine.signal(go(runId))).matched).toBe(0)
    expect((await engine.get(runId)).status).toBe('cancelled')
  })

  test('after a deploy a run resumes by step name, in the new code', async () => {
    const before = await open([gate()])
    const { runId } = await before.engine.run('gate')
    await before.engine.close()
    const { engine } = await before.another([gate(step('end', async (input) => terminate(`new ${input}`)))])
    await engine.signal(go(runId, 'code'))
    expect((await engine.wait(runId)).output).toBe('new code')
  })

  test('a run whose resume step is gone names it and keeps its signal', async () => {
    const before = await open([gate()])
    const [restored, redirected] = await Promise.all([before.engine.run('gate'), before.engine.run('gate')])
    await before.engine.close()

    const renamed = await before.another([gate({ ...end, name: 'finish' })])
    expect((await renamed.engine.get(restored.runId)).waiting?.missingStep).toBe('end')
    for (const { runId } of [restored, redirected]) await renamed.engine.signal(go(runId, 'kept'))
    expect(await renamed.engine.wait(restored.runId)).toMatchObject({
      status: 'paused',
      error: { message: 'The agent has no step named "end"' },
      waiting: { signalled: true },
    })
    expect((await renamed.engine.listWaiting({ limit: 10 })).items).toHaveLength(2)
    await renamed.engine.resume(redirected.runId, { fromStepName: 'finish' })
    expect((await renamed.engine.wait(redirected.runId)).output).toBe('kept')
    await renamed.engine.close()

    const { engine } = await before.another([gate()])
    expect(await engine.wait(restored.runId, { until: 'ended' })).toMatchObject({
      output: 'kept',
      error: undefined,
    })
  })

  test('a resume goes through though the run is taken and left as it was meanwhile', async () => {
    let isRaced = false
    const wrapStores = (stores) => {
      async function write(given) {
        if (!isRaced && given.events[0]?.cause === 'resume') {
          isRaced = true
          const { run, state, fence } = await stores.steps.get(given.run.id)
          await stores.steps.write({
            run,
            state,
            fence,
            events: [],
            lease: given.lease,
            release: {},
            keepSignal: true,
          })
        }
        return stores.steps.write(given)
      }
      return { ...stores, steps: { ...stores.steps, write } }
    }
    const { engine } = await open([gate()], { wrapStores })
    const { runId } = await engine.run('gate')
    await engine.resume(runId, { fromStepName: 'end', fromStepInput: 'through' })
    expect([isRaced, (await engine.wait(runId)).output]).toEqual([true, 'through'])
  })

  test('input on which a schema throws is refused with the cause', async () => {
    const fetching = { ...end, inputSchema: z.string().transform((text) => new URL(text).host) }
    const { engine } = await open([gate(fetching), agentOf('direct', fetching)])
    const { runId } = await engine.run('gate')
    const refused = { code: 'bad_request', message: expect.stringContaining('Invalid URL') }
    await expect(engine.start('direct', 'nope')).rejects.toMatchObject(refused)
    await expect(engine.signal(go(runId, 'nope'))).rejects.toMatchObject(refused)
    await expect(engine.resume(runId, { fromStepName: 'end', fromStepInput: 'nope' })).rejects.toMatchObject(
      refused,
    )
    await engine.signal(go(runId, 'https://example.com'))
    expect((await engine.wait(runId)).output).toBe('example.com')
  })

  test('a resume whose kept input does not fit the step is refused, and the run goes on waiting', async () => {
    const { engine } = await open([gate({ ...end, inputSchema: z.object({ approved: z.boolean() }) })])
    const [paused, fitting] = await Promise.all([engine.run('gate'), engine.run('gate', { approved: true })])
    await expect(engine.resume(paused.runId, { fromStepName: 'end' })).rejects.toMatchObject({
      code: 'bad_request',
    })
    expect(await engine.get(paused.runId)).toEqual(paused)
    await engine.resume(fitting.runId, { fromStepName: 'end' })
    expect((await engine.wait(fitting.runId)).output).toEqual({ approved: true })
  })
}
