import { describe, expect, test } from 'vitest'
import { z } from 'zod/v4'
import {
  fail,
  goto,
  NonRetryableError,
  pauseUntilAll,
  pauseUntilSignal,
  retry,
  runLocal,
  terminate,
} from '../src/index.ts'
import { agentOf, end, step } from './fixtures/agents.ts'

const runOne = (run, rest = {}, options = {}) =>
  runLocal(agentOf(step('a', { run, ...rest }), end), {}, options)
const boom = () => Promise.reject(Object.assign(new Error('boom'), { retryable: false, headers: 'secret' }))

test('a copy of the context has all of it', async () => {
  const run = await runOne(async (_, { ...ctx }) => terminate([ctx.input, ctx.history, typeof ctx.studio]), {
    terminal: true,
  })
  expect(run.output).toEqual([{}, [], 'object'])
})

describe('attempts', () => {
  test('a step that throws gets three, and the error keeps its cause', async () => {
    const run = await runOne(boom)
    expect(run.history.map(({ status }) => status)).toEqual(['failed', 'failed', 'failed'])
    expect(run.error).toEqual({
      name: 'RetryLimitExceededError',
      code: 'RETRY_LIMIT_EXCEEDED',
      message: 'Step "a" gave up after 3 attempts: boom',
    })
    expect(JSON.stringify(run)).not.toContain('secret')
  })

  test("the step's cap comes before the host's", async () => {
    const host = { retry: { maxAttempts: 5 } }
    expect((await runOne(async () => retry(), {}, host)).history).toHaveLength(5)
    expect((await runOne(boom, { retry: { maxAttempts: 2 } }, host)).history).toHaveLength(2)
  })

  test('a deadline that no timer can count is refused, and a count may be Infinity', async () => {
    const run = (limits) => runOne(async () => terminate(), {}, limits)
    await expect(run({ stepTimeoutMs: 2 ** 31 })).rejects.toThrow(
      'stepTimeoutMs: Must be from 1 to 2147483647',
    )
    expect((await run({ maxSteps: Infinity, historyLimit: Infinity })).status).toBe('completed')
  })

  test('a retry has the same key and input, and sees what the last attempt shared', async () => {
    const seen = []
    const run = await runOne(async (input, ctx) => {
      seen.push([
        ctx.attempts,
        ctx.idempotencyKey,
        { ...input },
        ctx.shared.get('n'),
        ctx.history.at(-1)?.error,
      ])
      input.changed = true
      ctx.shared.set('n', 1)
      return ctx.attempts === 0 ? boom() : terminate()
    })
    const key = `${run.executionId}:0`
    expect(seen).toEqual([
      [0, key, {}, undefined, undefined],
      [1, key, {}, 1, { name: 'Error', message: 'boom' }],
    ])
  })

  test('a missed deadline aborts the attempt and keeps its logs', async () => {
    let signal: AbortSignal | undefined
    const hang = (_, ctx) => {
      signal = ctx.signal
      ctx.logger.info('stuck', { at: new Error('lock') })
      return new Promise(() => {})
    }
    const run = await runOne(hang, { timeoutMs: 5, retry: { maxAttempts: 1 } })
    expect(signal?.aborted).toBe(true)
    expect(run.history[0]).toMatchObject({
      error: { name: 'DispatchDeadlineExceededError' },
      logs: [{ level: 'info', msg: 'stuck', meta: { at: { message: 'lock' } } }],
    })
  })

  const growAfterSet = async (_, ctx) => {
    const list = []
    ctx.shared.set('list', list)
    list.push('x'.repeat(300_000))
    return terminate()
  }

  test.each([
    ['fail', async () => fail('no'), 'failed the run: no'],
    ['a permanent error', () => Promise.reject(new NonRetryableError('card declined')), 'card declined'],
    [
      'an oversized set',
      async (_, ctx) => ctx.shared.set('a', 'x'.repeat(300_000)),
      'over the limit of 262144',
    ],
    ['an unserializable set', async (_, ctx) => ctx.shared.set('a', 1n), 'cannot be stored as JSON'],
    ['growth after a set', growAfterSet, 'over the limit of 262144'],
    ['output that is not JSON', async () => terminate(1n), 'BigInt'],
    ['oversized output', async () => terminate('x'.repeat(2 ** 20)), 'over the limit of 1048576'],
    ['no directive', async () => undefined, 'must return goto'],
    ['a missing target', async () => goto('gone'), 'no step named "gone"'],
    ['an undeclared target', async () => goto('end'), 'continue ("end"), which it does not declare'],
    ['an undeclared pause', async () => pauseUntilSignal({ signal: 's' }), 'does not declare'],
  ])('%s fails the run with no retry', async (_, body, message) => {
    const run = await runOne(body, { canFail: true })
    expect(run).toMatchObject({
      status: 'failed',
      stepOrder: 1,
      error: { message: expect.stringContaining(message) },
    })
    expect(run.shared).toEqual({})
  })

  test('an undeclared terminate is refused', async () => {
    const run = await runOne(async () => terminate(), { terminal: false, next: ['end'] })
    expect(run.error?.name).toBe('DisallowedTransitionError')
  })

  test('an endless loop is stopped, and can be given another go', async () => {
    const run = await runOne(async () => goto('a'), { next: ['a'] }, { maxSteps: 10 })
    expect(run).toMatchObject({ stepOrder: 10, error: { code: 'STEP_LIMIT_EXCEEDED' } })
    expect((await run.resume()).stepOrder).toBe(20)
  })

  test('logs are capped, and say so', async () => {
    const run = await runOne(async (_, ctx) => {
      ctx.logger.warn('x'.repeat(600_000))
      for (let line = 0; line < 1200; line++) ctx.logger.debug('line', 1n)
      return terminate()
    })
    expect(run.history[0]?.logs).toHaveLength(1000)
    expect(run.history[0]?.logs.at(-1)?.msg).toContain('dropped: 202')
  })
})

describe('input', () => {
  const inputSchema = z.object({ n: z.number().default(1) }).refine(({ n }) => n > 0, 'n must be positive')

  test('that fails the entry schema starts nothing', async () => {
    await expect(runLocal(agentOf({ ...end, inputSchema }), { n: 0 })).rejects.toThrow('n must be positive')
  })

  test('goes through JSON and then the schema of a later step', async () => {
    const sending = (payload) => step('a', { next: ['end'], run: async () => goto('end', payload) })
    expect((await runLocal(agentOf(sending({ at: new Date(0) }), end))).output).toEqual({
      at: '1970-01-01T00:00:00.000Z',
    })
    expect((await runLocal(agentOf(sending({ x: 1 }), { ...end, inputSchema }))).output).toEqual({ n: 1 })
    const refused = await runLocal(agentOf(sending({ n: 0 }), { ...end, inputSchema }))
    expect(refused).toMatchObject({ stepOrder: 2, error: { code: 'STEP_INPUT_VALIDATION_FAILED' } })
    await expect(refused.resume()).rejects.toThrow('n must be positive')
    expect((await refused.resume({ fromStepInput: { n: 2 } })).output).toEqual({ n: 2 })
  })
})

describe('pauses', () => {
  const pause = { signal: 'go', resumeStep: 'end' }
  const wait = async () => pauseUntilSignal({ signal: 'go', timeoutMs: 60_000 })

  test('wait on the run id and resume at the declared step', async () => {
    const paused = await runOne(wait, { pause })
    expect(paused).toMatchObject({ status: 'paused', waiting: { correlationId: paused.executionId } })
    const done = await paused.signal({ ok: true })
    expect(done).toMatchObject({ status: 'completed', output: { ok: true } })
    await expect(done.signal()).rejects.toThrow('cannot be resumed')
    await expect(done.resume()).rejects.toThrow('cannot be resumed')
  })

  test('a timeout fails the run unless a step is named for it', async () => {
    expect((await (await runOne(wait, { pause })).timeout()).error?.name).toBe('PauseTimeoutError')
    const paused = await runOne(wait, { pause: { ...pause, timeoutStep: 'end' } })
    expect((await paused.timeout()).output).toEqual({ signal: 'go', correlationId: paused.executionId })
  })

  test('a signal sent before the pause is kept', async () => {
    const signalThenWait = async (_, ctx) => {
      await ctx.studio.signal({ name: 'go', correlationId: ctx.executionId, payload: 'early' })
      return wait()
    }
    expect((await runOne(signalThenWait, { pause })).output).toBe('early')
  })

  const joinOn = (ids) => async () =>
    pauseUntilAll(ids.map((correlationId) => ({ dispatch: { correlationId, resultSignal: 'go' } })))

  test('a join awaits a repeated job once, and gives its result in each place', async () => {
    const paused = await runOne(joinOn(['a', 'a', 'b', 'a']), { pause: { ...pause, timeoutStep: 'end' } })
    const half = await paused.signal(1)
    expect((await half.signal(2)).output).toEqual([1, 1, 2, 1])
    expect((await half.timeout()).output).toEqual({ signal: 'go', correlationId: 'b', results: [1, 1] })
  })

  test('a join fails the run once its results pass 64 MiB, repeats included', async () => {
    const result = 'x'.repeat(2 ** 20 - 2)
    const tooLarge = expect.stringContaining('over the limit of 67108864')
    let run = await runOne(joinOn(Array.from({ length: 70 }, (_, index) => `job-${index}`)), { pause })
    for (let count = 0; count < 64; count++) run = await run.signal(result)
    expect([run.status, (await run.signal(1)).error?.message]).toEqual(['paused', tooLarge])

    const repeated = await runOne(joinOn(Array(65).fill('job')), { pause })
    expect((await repeated.signal(result)).error?.message).toEqual(tooLarge)
  })

  test('a join of nothing goes on at once, if the step may pause', async () => {
    expect((await runOne(joinOn([]), { pause })).output).toEqual([])
    expect((await runOne(joinOn([]))).error?.code).toBe('DISALLOWED_TRANSITION')
  })

  test('a join gives results in launch order, and a retry launches nothing twice', async () => {
    const fanOut = async (_, ctx) => {
      const launches = await Promise.all([3, 1, 2].map((n) => ctx.studio.agents.launch('double', n)))
      return ctx.attempts === 0 ? boom() : pauseUntilAll(launches)
    }
    const jobs = { double: (n) => new Promise((resolve) => setTimeout(resolve, n, n * 2)) }
    const run = await runOne(fanOut, { pause: { ...pause, signal: 'agents.result' } }, { jobs })
    expect(run.output).toMatchObject([{ output: 6 }, { output: 2 }, { output: 4 }])
    expect(run.launches).toHaveLength(3)
  })
})
