import { pauseUntilAll } from '@greenroom/agent-steps'
import { expect, test } from 'vitest'
import { agentOf, end, step } from '../fixtures/agents.ts'

const handle = (correlationId) => ({ dispatch: { correlationId, resultSignal: 'go' } })
const idsOf = (prefix, length) => Array.from({ length }, (_, index) => `${prefix}-${index}`.padEnd(36, '.'))

/** Joins on the ids that `pick` gives. They are plain signals, so that a test decides when each comes. */
const joining = (name, resumeStep, pick, timeoutStep?) =>
  step(
    name,
    async (input, ctx) => pauseUntilAll(pick(input, ctx).map(handle), { timeoutMs: input.timeoutMs }),
    { pause: { signal: 'go', resumeStep, timeoutStep } },
  )
const joiner = (timeoutStep?) =>
  agentOf(
    'joiner',
    joining('join', 'end', ({ ids }) => ids, timeoutStep),
    end,
  )

const report = (engine, correlationId, payload) => engine.signal({ name: 'go', correlationId, payload })
const ended = (engine, { runId }) => engine.wait(runId, { until: 'ended', timeoutMs: 25_000 })

/** Stores whose writes of step runs pass through `change`. */
const writing = (change) => ({
  wrapStores: (stores) => ({
    ...stores,
    steps: { ...stores.steps, write: (write) => stores.steps.write(change(write)) },
  }),
})

export function joinTests(open) {
  test('the state of a join grows neither with its jobs nor with the join before it', async () => {
    const sizes = []
    const measuring = writing((write) => {
      if (write.waitFor) sizes.push(write.state.length)
      return write
    })
    const [first, second] = [idsOf('first', 70), idsOf('second', 3)]
    const agent = agentOf(
      'twice',
      joining('one', 'two', () => [...first, first[1]]),
      joining('two', 'end', () => second),
      end,
    )
    const { engine } = await open([agent], measuring)
    const resultOf = (id) => id.repeat(500)
    const run = await engine.run('twice')
    // All but the first are kept, and then taken one after another.
    for (const id of first.toReversed()) await report(engine, id, resultOf(id))

    await expect.poll(async () => (await engine.get(run.runId)).waiting?.correlationId).toBe(second[0])
    const results = [...first, first[1]].map(resultOf)
    expect(JSON.stringify(results).length).toBeGreaterThan(2 ** 20)
    expect((await engine.get(run.runId)).stepInput).toEqual(results)
    // Resuming checks the kept input, which is over the limit for one that is sent.
    expect((await engine.resume(run.runId)).stepInput).toEqual(results)
    for (const [index, id] of second.entries()) await report(engine, id, [null, 0, false][index])
    expect((await ended(engine, run)).output).toEqual([null, 0, false])
    expect(Math.max(...sizes)).toBeLessThan(2000)
  })

  test('a join that times out gives the results so far, and one that is stopped keeps its input', async () => {
    const { engine } = await open([joiner('end'), agentOf('strict', ...Object.values(joiner().steps))])
    await Promise.all(['a', 'b'].map((id) => report(engine, id, id)))
    const input = { ids: ['a', 'b', 'a', 'c', 'b'], timeoutMs: 500 }
    expect((await ended(engine, await engine.start('joiner', input))).output).toEqual({
      signal: 'go',
      correlationId: 'c',
      results: ['a', 'b', 'a'],
    })

    const failed = await ended(engine, await engine.start('strict', input))
    expect(failed).toMatchObject({ status: 'failed', stepInput: input })
    expect((await engine.resume(failed.runId)).stepInput).toEqual(input)
    const paused = await engine.run('strict', { ids: ['d'] })
    expect((await engine.cancel(paused.runId)).stepInput).toEqual({ ids: ['d'] })
  })

  test('a join that was stored with all its ids and results in its state finishes', async () => {
    const ids = idsOf('job', 40)
    const inState = writing((write) => {
      if (!write.waitFor) return write
      const { state } = JSON.parse(write.state)
      const taken = ids.indexOf(write.waitFor.correlationId)
      state.input = { ids }
      state.waiting.join = { remaining: ids.slice(taken + 1), results: ids.slice(0, taken) }
      const events = write.events.map(({ result, ...event }) => event)
      return { ...write, events, state: JSON.stringify({ state }) }
    })
    const before = await open([joiner()], inState)
    const run = await before.engine.run('joiner', { ids })
    for (const id of ids.slice(0, 2)) await report(before.engine, id, id)
    await before.engine.close()

    const { engine } = await before.another([joiner()], { wrapStores: undefined })
    for (const id of ids.slice(2)) await report(engine, id, id)
    expect((await ended(engine, run)).output).toEqual(ids)
  })
}
