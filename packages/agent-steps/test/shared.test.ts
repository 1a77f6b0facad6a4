import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import {
  findCtxSharedSizeViolation,
  InMemoryContextStore,
  isCtxSharedSerializationErrorPayload,
  isCtxSharedSizeLimitExceededPayload,
  isStepInputValidationErrorPayload,
  measureCtxSharedSnapshotBytes,
  parseNonRetryableStepErrorPayload,
  runLocal,
  StepInputValidationError,
} from '../src/index.ts'
import { agentOf, step } from './fixtures/agents.ts'

const LIMIT = 262_144

function thrownBy(action) {
  try {
    action()
  } catch (error) {
    return error
  }
  expect.unreachable()
}

test('holds own keys only, and snapshots are copies', () => {
  const store = new InMemoryContextStore()
  expect([store.has('toString'), store.get('toString')]).toEqual([false, undefined])
  expect(measureCtxSharedSnapshotBytes(store.snapshot())).toBe(2)
  store.set('a', 1)
  store.set('a', 2)
  store.set('__proto__', { b: 1 })
  store.snapshot().a = 3
  expect(JSON.stringify(store.snapshot())).toBe('{"a":2,"__proto__":{"b":1}}')
})

test('a key that is set to undefined is gone at once', () => {
  const store = new InMemoryContextStore({ a: 1, b: null })
  store.set('a', undefined)
  expect([store.has('a'), store.has('b'), Object.keys(store.snapshot())]).toEqual([false, true, ['b']])
})

test('the limit is exactly 262,144 bytes, whatever the text', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.jsonValue(), (text, existing) => {
      const store = new InMemoryContextStore({ existing }, { stepName: 's' })
      const fits = text + 'x'.repeat(LIMIT - Buffer.byteLength(JSON.stringify({ existing, big: text })))
      store.set('big', fits)
      expect(findCtxSharedSizeViolation(store.snapshot())).toBeUndefined()
      expect(thrownBy(() => store.set('big', `${fits}x`)).toJSON()).toMatchObject({
        code: 'CTX_SHARED_SIZE_LIMIT_EXCEEDED',
        actualBytes: LIMIT + 1,
        limitBytes: LIMIT,
        phase: 'ctx_shared_set',
        stepName: 's',
      })
      expect(store.get('big') === fits).toBe(true)
    }),
    { seed: 1, numRuns: 30 },
  )
})

test('counts bytes, not characters', () => {
  const error = thrownBy(() => new InMemoryContextStore().set('a', '😀'.repeat(70_000)))
  expect(error).toMatchObject({ actualBytes: 280_008, stepName: '(unknown step)' })
})

const cycle = { secret: {} }
cycle.secret = cycle

test.each([
  ['a', cycle],
  ['a', 1n],
  ['a', { toJSON: () => expect.unreachable('secret') }],
  ['toJSON', () => undefined],
])('refuses what JSON cannot hold, without quoting it (%#)', (key, value) => {
  const store = new InMemoryContextStore({ kept: 1 })
  const error = thrownBy(() => store.set(key, value))
  expect(isCtxSharedSerializationErrorPayload(error)).toBe(true)
  expect(JSON.stringify(error)).not.toContain('secret')
  expect(store.snapshot()).toEqual({ kept: 1 })
})

test('takes what JSON omits or coerces, and can replace a bad initial value', () => {
  const store = new InMemoryContextStore({ a: 1n })
  const value = { u: undefined, f() {}, s: Symbol(), d: new Date(), n: Number.NaN }
  store.set('a', value)
  expect(store.get('a')).toBe(value)
})

test('guards go by shape', () => {
  const error = thrownBy(() => new InMemoryContextStore().set('a', 'x'.repeat(LIMIT)))
  const payload = JSON.parse(JSON.stringify(error))
  const changes = [{}, { actualBytes: LIMIT }, { retryable: true }, { code: 'OTHER' }]
  const known = changes.map((change) => isCtxSharedSizeLimitExceededPayload({ ...payload, ...change }))
  expect(known).toEqual([true, false, false, false])
  expect(parseNonRetryableStepErrorPayload({ ...payload, version: 2, extra: 1 })).toEqual({
    ...payload,
    version: 2,
  })

  const invalid = parseNonRetryableStepErrorPayload(
    new StepInputValidationError('s', [{ path: ['a'], message: 'bad' }]),
  )
  expect(isStepInputValidationErrorPayload(invalid)).toBe(true)
  expect(invalid).not.toHaveProperty('issues')
})

test('agents and errors from a second copy of the package are recognised', async () => {
  vi.resetModules()
  const copy = await import('../src/index.ts')
  expect(copy.InMemoryContextStore).not.toBe(InMemoryContextStore)
  const run = async () => new copy.InMemoryContextStore().set('a', 'x'.repeat(LIMIT))
  const agent = agentOf(step('a', { run }))
  expect(copy.isAgentDefinition(agent)).toBe(true)
  expect(await runLocal(agent)).toMatchObject({
    stepOrder: 1,
    error: { code: 'CTX_SHARED_SIZE_LIMIT_EXCEEDED' },
  })
})
