import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  applyCompletion,
  applySignal,
  attemptIdOf,
  buildManifest,
  refuseAttempt,
  StaleDispatchCompletionError,
  startRun,
  stepCompletionPayloadSchema,
  UnknownStepError,
} from '../src/index.ts'
import { agentOf, end, step } from './fixtures/agents.ts'

const retry = { maxAttempts: 5, backoffMs: 100, backoffFactor: 3, maxBackoffMs: 1000 }
const pause = { signal: 'go', resumeStep: 'end' }
const manifest = buildManifest(agentOf(step('a', { next: ['a', 'end'], retry, pause }), end))
const start = startRun(manifest, 'run:1', {})
const time = { startedAt: 0, now: 10 }

const threw = { outcome: 'threw', error: { name: 'Error', message: 'boom' } }
const returned = (directive) => ({ outcome: 'result', result: { directive } })
const completionFor = (run, rest) =>
  stepCompletionPayloadSchema.parse({ protocol: 1, correlationId: attemptIdOf(run), ...rest })
const apply = (run, rest) => applyCompletion(manifest, run, completionFor(run, rest), time).run

test('backoff grows to its cap, and the last attempt waits for nothing', () => {
  const wakes = []
  for (let run = start; run.status === 'running'; wakes.push(run.wakeAt)) run = apply(run, threw)
  expect(wakes).toEqual([110, 310, 910, 1010, undefined])
})

test('delays become a time to wake', () => {
  expect(apply(start, returned({ kind: 'retry', delayMs: 7 })).wakeAt).toBe(17)
  expect(apply(start, returned({ kind: 'continue', stepName: 'end', delayMs: 0.5 })).wakeAt).toBe(11)
})

test('a run at its cap, or at a step that is gone, makes no attempt', () => {
  expect(refuseAttempt(manifest, { ...start, attempt: 5 })?.name).toBe('RetryLimitExceededError')
  expect(refuseAttempt(manifest, { ...start, stepName: 'gone' })?.name).toBe('UnknownStepError')
})

test('the quota holds against a runner that does not enforce it', () => {
  const run = apply(start, { ...returned({ kind: 'terminate' }), shared: { a: 'x'.repeat(262_144) } })
  expect([run.error?.code, run.shared]).toEqual(['CTX_SHARED_SIZE_LIMIT_EXCEEDED', {}])
})

test('a signal for a step that a deploy removed names the step', () => {
  const paused = apply(start, returned({ kind: 'pause_until_signal', signal: { name: 'go' } }))
  expect(() => applySignal(buildManifest(agentOf(step('a'))), paused, {})).toThrow(
    new UnknownStepError('end'),
  )
})

test('any sequence of completions is deterministic, survives JSON, and applies only once', async () => {
  const outcome = fc.constantFrom(
    threw,
    returned({ kind: 'retry' }),
    returned({ kind: 'continue', stepName: 'a' }),
    returned({ kind: 'continue', stepName: 'end', delayMs: 5 }),
    returned({ kind: 'pause_until_signal', signal: { name: 'go' }, timeoutMs: 5 }),
    returned({ kind: 'terminate' }),
    returned({ kind: 'fail' }),
  )
  const walk = fc.property(fc.array(fc.tuple(outcome, fc.option(fc.nat()))), (moves) => {
    let run = start
    for (const [move, n] of moves) {
      if (run.status === 'paused') run = applySignal(manifest, run, n)
      if (run.status !== 'running') return
      const completion = completionFor(run, { ...move, ...(n !== null && { shared: { n } }) })
      const stored = JSON.stringify(run)
      const applied = applyCompletion(manifest, run, completion, time)
      expect(JSON.stringify(run)).toBe(stored)
      expect(applyCompletion(manifest, JSON.parse(stored), completion, time)).toEqual(applied)
      expect(() => applyCompletion(manifest, applied.run, completion, time)).toThrow(
        StaleDispatchCompletionError,
      )
      expect(applied.run.status === 'paused').toBe(applied.run.waiting !== undefined)
      expect(applied.run.status === 'failed').toBe(applied.run.error !== undefined)
      run = applied.run
    }
  })
  await fc.assert(walk, { seed: 1, numRuns: 300 })
})
