import { createStepRunner, fail, goto, retry, terminate } from '@greenroom/agent-steps'
import { expect, test, vi } from 'vitest'
import { z } from 'zod/v4'
import { agentOf, counter, deferred, end, never, step } from '../fixtures/agents.ts'

/** `frozenOptions` make an engine that gives no sign of life, yet believes that it holds its runs. */
export function runTests(open, frozenOptions) {
  const thawedOptions = Object.fromEntries(Object.keys(frozenOptions).map((key) => [key, undefined]))

  test.each([
    ['stepTimeoutMs', Number.POSITIVE_INFINITY],
    ['stepTimeoutMs', 30 * 86_400_000],
    ['maxSteps', 0],
    ['historyLimit', -1],
    ['retry', { backoffMs: Number.NaN }],
    ['pollMs', 2 ** 31],
    ['concurrency', '5'],
    ['closeGraceMs', Number.POSITIVE_INFINITY],
  ])('an engine does not start with %s: %s', async (name, value) => {
    await expect(open([], { [name]: value })).rejects.toThrow(`are not valid. ${name}`)
  })

  test('each step ends and the next starts in one commit', async () => {
    const { engine, journal } = await open([counter()])
    const commits = []
    engine.subscribe((_, events) => commits.push(events.map(({ type }) => type)))
    const run = await engine.run('counter', { to: 1 })
    expect(run).toMatchObject({ status: 'completed', output: 1, shared: { sum: 1 } })
    expect(commits).toEqual([
      ['run_start', 'step_start'],
      ['step_end', 'step_start'],
      ['step_end', 'run_end'],
    ])
    expect((await journal(run)).map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6])
  })

  test('many runs at once keep to themselves', async () => {
    const { engine } = await open([counter()])
    const runs = await Promise.all(Array.from({ length: 32 }, (_, n) => engine.run('counter', { to: n % 4 })))
    expect(runs.map(({ output }) => output)).toEqual(runs.map((_, n) => [0, 1, 3, 6][n % 4]))
  })

  test('bad input starts nothing', async () => {
    const inputSchema = z.object({ n: z.number() }).refine(({ n }) => n > 0, 'n must be positive')
    const { engine, stores } = await open([agentOf('strict', { ...end, inputSchema })])
    const refusals = [
      [{ n: 'one' }, 'n: Invalid input'],
      [{ n: 0 }, 'n must be positive'],
      [{ n: 1n }, 'BigInt'],
      [{ n: 1, padding: 'x'.repeat(2 ** 20) }, 'over the limit'],
    ]
    for (const [input, reason] of refusals) {
      const refusal = { code: 'bad_request', message: expect.stringContaining(reason) }
      await expect(engine.start('strict', input)).rejects.toMatchObject(refusal)
    }
    await expect(engine.start('agents.run')).rejects.toMatchObject({ code: 'not_found' })
    await expect(engine.get('nothing')).rejects.toMatchObject({ code: 'not_found' })
    expect((await stores.runs.list({ limit: 10 })).items).toEqual([])
  })

  test('any text and a full shared state are stored exactly', async () => {
    const text = 'nul \0, lone \ud800, emoji 😀'
    const fill = step('fill', async (input, ctx) => {
      ctx.shared.set('a', 'x'.repeat(262_144 - '{"a":""}'.length))
      return terminate(input)
    })
    const { engine } = await open([agentOf('text', fill)])
    const stored = await engine.get((await engine.run('text', text)).runId)
    expect([stored.output, JSON.stringify(stored.shared).length]).toEqual([text, 262_144])
  })

  test('one idempotency key is one run, even from two engines at once', async () => {
    const ran = vi.fn()
    const first = await open([counter(ran)])
    const second = await first.another()
    const options = { idempotencyKey: 'order-1' }
    const runs = await Promise.all(
      [first, second, first].map(({ engine }) => engine.run('counter', { to: 0 }, options)),
    )
    expect(new Set(runs.map(({ runId }) => runId)).size).toBe(1)
    expect(ran).toHaveBeenCalledOnce()
    await expect(first.engine.start('counter', { to: 1 }, options)).rejects.toMatchObject({
      code: 'conflict',
    })
    expect((await first.engine.run('counter', { to: 0 }, { ...options, tenantId: 't' })).runId).not.toBe(
      runs[0].runId,
    )
  })

  test('a failed run resumes once, at its failed step, with the same key', async () => {
    const keys = []
    const isFixed = deferred()
    const flaky = step('flaky', async (input, ctx) => {
      if (keys.push(ctx.idempotencyKey) <= 3) throw new Error('down')
      await isFixed.promise
      return terminate(input)
    })
    const begin = step('begin', async () => goto('flaky', 7), { next: ['flaky'] })
    const { engine } = await open([agentOf('a', begin, flaky)], { retry: { backoffMs: 1 } })
    const { runId, error } = await engine.run('a')
    expect(error?.message).toBe('Step "flaky" gave up after 3 attempts: down')

    const resumes = await Promise.allSettled([engine.resume(runId), engine.resume(runId)])
    expect(resumes.map((each) => each.value?.status ?? each.reason.code).sort()).toEqual([
      'conflict',
      'running',
    ])
    isFixed.resolve()
    expect(await engine.wait(runId)).toMatchObject({ status: 'completed', output: 7, error: undefined })
    expect(keys).toEqual(Array(4).fill(`${runId}:1`))
    await expect(engine.resume(runId)).rejects.toMatchObject({ code: 'conflict' })
  })

  test('a run can resume from another step with new input', async () => {
    const refuse = step('refuse', async () => fail('no', { output: 'why' }), { canFail: true })
    const { engine } = await open([agentOf('a', refuse, { ...end, inputSchema: z.number() })])
    const { runId, output } = await engine.run('a')
    expect(output).toBe('why')
    for (const from of [{ fromStepName: 'gone' }, { fromStepName: 'end', fromStepInput: 'one' }]) {
      await expect(engine.resume(runId, from)).rejects.toMatchObject({ code: 'bad_request' })
    }
    await engine.resume(runId, { fromStepName: 'end', fromStepInput: 1 })
    expect((await engine.wait(runId)).output).toBe(1)
  })

  test('an attempt past its deadline cannot write', async () => {
    const [late, wrote] = [deferred(), deferred()]
    const slow = async (_, ctx) => {
      if (ctx.attempts > 0) return terminate('second')
      await late.promise
      ctx.shared.set('stale', true)
      wrote.resolve(ctx.studio.signal({ name: 's', correlationId: 'c' }).catch((error) => error.name))
      return terminate('first')
    }
    const { engine } = await open([
      agentOf('a', step('slow', slow, { timeoutMs: 20, retry: { backoffMs: 0 } })),
    ])
    const { runId } = await engine.run('a')
    late.resolve()
    expect(await wrote.promise).toBe('DispatchDeadlineExceededError')
    const { output, shared } = await engine.get(runId)
    expect([output, shared]).toEqual(['second', {}])
  })

  test('a delay outlives the engine, and the run keeps its history', async () => {
    const nap = async (_, ctx) => {
      if (ctx.attempts === 0) ctx.shared.set('n', 1)
      return ctx.attempts < 3 ? retry({ delayMs: 0 }) : goto('recall', 'in', { delayMs: 150 })
    }
    const recall = step('recall', async (_, ctx) => terminate({ history: ctx.history, at: Date.now() }))
    const agent = agentOf('a', step('nap', nap, { next: ['recall'], retry: { maxAttempts: 4 } }), recall)
    const first = await open([agent], { historyLimit: 2 })
    const asleep = deferred()
    first.engine.subscribe((_, events) => {
      if (events.at(-1).type === 'step_wait')
        asleep.resolve(first.engine.close().then(() => events.at(-1).until))
    })
    const { runId } = await first.engine.start('a')
    const until = await asleep.promise
    expect(await first.engine.get(runId)).toMatchObject({
      status: 'running',
      wakeAt: new Date(until).toISOString(),
    })

    const { output } = await (await first.another()).engine.wait(runId)
    expect(output.at).toBeGreaterThanOrEqual(until)
    expect(output.history).toMatchObject([
      { attempt: 2, input: {}, nextDirective: { kind: 'retry' }, sharedStateAfter: { n: 1 } },
      { attempt: 3, output: 'in', nextDirective: { stepName: 'recall' }, sharedStateAfter: { n: 1 } },
    ])
  })

  test('an endless loop is stopped', async () => {
    const { engine } = await open([counter()], { maxSteps: 20 })
    expect(await engine.run('counter', { to: 1000 })).toMatchObject({
      stepOrder: 20,
      error: { code: 'STEP_LIMIT_EXCEEDED' },
    })
  })

  test.each(['the same', 'another'])('cancel from %s engine aborts the step', async (which) => {
    const started = deferred()
    const first = await open([counter((_, ctx) => never(started.resolve(ctx.signal)))])
    const { engine } = which === 'another' ? await first.another() : first
    const { runId } = await first.engine.start('counter', { to: 1 })
    const signal = await started.promise
    expect((await engine.cancel(runId)).status).toBe('cancelled')
    await expect.poll(() => signal.aborted, { timeout: 20_000 }).toBe(true)
    expect((await first.journal({ runId })).at(-1)).toMatchObject({ type: 'run_end', status: 'cancelled' })
    expect((await engine.cancel(runId)).status).toBe('cancelled')
  })

  test('a quick run can be cancelled from elsewhere, and an ended one cannot', async () => {
    const first = await open([counter()], { maxSteps: 1e9 })
    const { engine } = await first.another()
    const { runId } = await first.engine.start('counter', { to: 1e9 })
    expect((await engine.cancel(runId)).status).toBe('cancelled')
    const ended = await engine.run('counter', { to: 0 })
    await expect(engine.cancel(ended.runId)).rejects.toMatchObject({ code: 'conflict' })
  })

  test('closing hands a run over between steps, and none runs twice', async () => {
    const seen = []
    const closed = deferred()
    const first = await open([
      counter((n) => void (seen.push(n) === 3 && closed.resolve(first.engine.close()))),
    ])
    const { runId } = await first.engine.start('counter', { to: 5 })
    await closed.promise
    expect(seen).toEqual([0, 1, 2])
    expect((await (await first.another()).engine.wait(runId)).output).toBe(15)
    expect(seen).toEqual([0, 1, 2, 3, 4, 5])
  })

  test('closing aborts an attempt that will not end, and the next engine tries again', async () => {
    const started = deferred()
    const hang = (_, ctx) => ctx.attempts === 0 && never(started.resolve())
    const first = await open([counter(hang)], { closeGraceMs: 1 })
    const { runId } = await first.engine.start('counter', { to: 0 })
    await started.promise
    await first.engine.close()
    expect((await (await first.another()).engine.wait(runId)).status).toBe('completed')
    expect((await first.journal({ runId }))[2]).toMatchObject({ error: { name: 'AttemptInterruptedError' } })
  })

  test('an owner that lost its lease cannot write', async () => {
    const [started, thaw] = [deferred(), deferred()]
    const worker = (run) => [agentOf('a', step('work', run))]
    const frozen = await open(
      worker(async () => terminate(await thaw.promise.finally(started.resolve()))),
      { closeGraceMs: 60_000, ...frozenOptions },
    )
    const { runId } = await frozen.engine.start('a')
    await started.promise
    const closing = frozen.engine.close()
    const heir = await frozen.another(
      worker(async () => terminate('heir')),
      thawedOptions,
    )
    expect((await heir.engine.wait(runId)).output).toBe('heir')
    const journal = await heir.journal({ runId })
    thaw.resolve('stale')
    await closing
    expect(await heir.journal({ runId })).toEqual(journal)
  })

  test('another engine goes on from the last step, though the steps before it changed no shared state', async () => {
    const [started, thaw] = [deferred(), deferred()]
    const seen = []
    const walker = (atFourth) => [
      agentOf(
        'a',
        step(
          'walk',
          async (n, ctx) => {
            if (n === 1) ctx.shared.set('note', 'kept')
            if (n < 4) return goto('walk', n + 1)
            seen.push([ctx.idempotencyKey, ctx.attempts, ctx.history.length])
            await atFourth()
            return terminate([n, ctx.shared.get('note')])
          },
          { next: ['walk'] },
        ),
      ),
    ]
    const frozen = await open(
      walker(() => thaw.promise.finally(started.resolve())),
      { closeGraceMs: 60_000, ...frozenOptions },
    )
    const { runId } = await frozen.engine.start('a', 0)
    await started.promise
    expect(await frozen.engine.get(runId)).toMatchObject({
      stepOrder: 4,
      stepInput: 4,
      shared: { note: 'kept' },
    })
    const closing = frozen.engine.close()
    const heir = await frozen.another(
      walker(() => {}),
      thawedOptions,
    )
    expect((await heir.engine.wait(runId)).output).toEqual([4, 'kept'])
    thaw.resolve()
    await closing
    expect(seen).toEqual([
      [`${runId}:4`, 0, 4],
      [`${runId}:4`, 1, 5],
    ])
    expect((await heir.stores.runs.get(runId)).lastSeq).toBe((await heir.journal({ runId })).length)
  })

  test('a runner needs to share nothing with the engine but JSON', async () => {
    const wire = (value) => JSON.parse(JSON.stringify(value))
    const far = createStepRunner(counter())
    const runner = {
      ...far,
      manifest: wire(far.manifest),
      run: async (request) => wire(await far.run(wire(request))),
    }
    expect((await (await open([runner])).engine.run('counter', { to: 3 })).output).toBe(6)
  })

  test('a listener that throws does not harm the run', async () => {
    const onError = vi.fn()
    const { engine } = await open([counter()], { onError })
    engine.subscribe(() => expect.unreachable())
    expect((await engine.run('counter', { to: 1 })).status).toBe('completed')
    expect(onError).toHaveBeenCalledTimes(3)
  })
}
