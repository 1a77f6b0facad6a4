import { describe, expect, test } from 'vitest'
import { z } from 'zod/v4'
import * as steps from '../src/index.ts'
import {
  defineAgent,
  fail,
  goto,
  isAgentDefinition,
  pauseUntilSignal,
  retry,
  terminate,
} from '../src/index.ts'
import { end } from './fixtures/agents.ts'

describe('directives', () => {
  test('carry what they were given', () => {
    expect(goto('b', { n: 1 })).toEqual({ kind: 'continue', stepName: 'b', input: { n: 1 } })
    expect(goto('b')).toHaveProperty('input', undefined)
    expect(terminate(1, { reason: 'r' })).toEqual({ kind: 'terminate', output: 1, reason: 'r' })
    expect(fail('r', { output: 1 })).toEqual({ kind: 'fail', output: 1, reason: 'r' })
    expect(retry({ delayMs: 5, reason: 'r' })).toEqual({ kind: 'retry', delayMs: 5, reason: 'r' })
    expect(pauseUntilSignal({ signal: 's' })).toEqual({ kind: 'pause_until_signal', signal: { name: 's' } })
    expect(pauseUntilSignal({ signal: 's', correlationId: 'c' }).signal.correlationId).toBe('c')
  })

  test('a handle and its promise give the same pause', async () => {
    const handle = { dispatch: { correlationId: 'c', resultSignal: 's' } }
    const expected = pauseUntilSignal({ signal: 's', correlationId: 'c', resumeStep: 'b' })
    await expect(pauseUntilSignal(handle, { resumeStep: 'b' })).resolves.toEqual(expected)
    await expect(pauseUntilSignal(Promise.resolve(handle), { resumeStep: 'b' })).resolves.toEqual(expected)
  })

  test('a join needs its launches all on one signal', async () => {
    const on = (resultSignal) => ({ dispatch: { correlationId: 'c', resultSignal } })
    await expect(steps.pauseUntilAll([on('a'), on('b')])).rejects.toThrow('same signal')
  })

  test('each guard knows its own kind only', () => {
    const directives = [goto('a'), retry(), pauseUntilSignal({ signal: 's' }), terminate(), fail()]
    const guards = [steps.isContinue, steps.isRetry, steps.isPause, steps.isTerminate, steps.isFail]
    expect(guards.map((guard) => directives.filter(guard))).toEqual(directives.map((each) => [each]))
    expect(directives.map(({ kind }) => kind)).toEqual(Object.values(steps.DIRECTIVE_KIND))
  })
})

describe('defineAgent', () => {
  const valid = { name: 'a', entry: 'end', steps: { end } }

  test.each([
    [{ name: '' }, 'needs a name'],
    [{ entry: '' }, 'needs an entry'],
    [{ steps: { end, other: end } }, 'listed under "other"'],
    [{ steps: { end, other: null } }, 'must come from defineStep'],
    [{ entry: 'toString' }, new steps.UnknownStepError('toString')],
  ])('refuses %j', (change, error) => {
    expect(() => defineAgent({ ...valid, ...change })).toThrow(error)
  })

  test('brands the object it was given, and no copy of it', () => {
    const given = { ...valid }
    expect(defineAgent(given)).toBe(given)
    const candidates = [given, JSON.parse(JSON.stringify(given)), { ...given }, null, 'a']
    expect(candidates.map(isAgentDefinition)).toEqual([true, false, false, false, false])
  })

  test('gives its schema to the entry step without touching the steps it was given', () => {
    const inputSchema = z.object({})
    const shared = Object.freeze({ end, other: { ...end, name: 'other' } })
    const agent = defineAgent({ ...valid, steps: shared, inputSchema })
    expect(agent.steps.end?.inputSchema).toBe(inputSchema)
    expect(agent.steps.other).toBe(shared.other)
    expect(end.inputSchema).toBeUndefined()

    expect(defineAgent({ ...agent }).steps).toBe(agent.steps)
    expect(() => defineAgent({ ...agent, inputSchema: z.object({}) })).toThrow('different input schemas')
  })
})
