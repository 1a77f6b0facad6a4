import { expect, test, vi } from 'vitest'
import { builder, calling, collect, never, spyTool } from './helpers.ts'

test.each([0, -1, Number.NaN, '5'])('a timeout of %s is refused where it is set', (timeoutMs) => {
  expect(() => builder('').toolTimeout(timeoutMs)).toThrow(/toolTimeout must be/)
  expect(() => spyTool('a', { timeoutMs })).toThrow(/timeoutMs of the tool a must be/)
  expect(() => builder('').guardrails({ id: 'p', output: [{ id: 'g', timeoutMs }] })).toThrow(
    /timeoutMs must be/,
  )
})

test('retries that are undefined keep their defaults, and bad ones are refused', async () => {
  const doStream = vi.fn(() => Promise.reject(Object.assign(new Error('Busy'), { statusCode: 503 })))
  const agent = builder('').retries({ maxAttempts: undefined, initialDelayMs: 0 }).build()
  Object.assign(agent.config.model, { doStream })
  await expect(agent.prompt('Go').withCompletionRetries({ maxAttempts: undefined }).send()).rejects.toThrow(
    'Busy',
  )
  expect(doStream).toHaveBeenCalledTimes(3)
  expect(() => builder('').retries({ maxAttempts: Number.NaN })).toThrow(/maxAttempts must be/)
})

test('an approval whose timeout is beyond any date never expires', async () => {
  const tool = spyTool('a', { approval: { timeoutMs: Number.MAX_SAFE_INTEGER } })
  const request = builder(calling({ name: 'a' }))
    .tool(tool)
    .build()
    .prompt('Go')
  expect((await request.approvals(({ expiresAt }) => !expiresAt).send()).output).toBe('a ran')
})

test('an agent as a tool keeps its name and description when they are given as undefined', () => {
  const tool = builder('', 'helper').build().asTool({ name: undefined, description: undefined })
  expect(tool).toMatchObject({ name: 'helper', description: 'Ask helper.' })
})

test('a guardrail that does not answer in time blocks', async () => {
  const agent = builder('Hi').guardrails({ id: 'p', input: [{ id: 'g', check: never, timeoutMs: 5 }] })
  const events = await collect(agent.build().prompt('Go').stream())
  expect(events.find(({ decision }) => decision).decision).toMatchObject({
    applied: true,
    reason: 'The guardrail gave no decision within 5 ms.',
  })
  expect(events.at(-1).output).toBe('This request was blocked by a guardrail.')
})

test('a stream tells of the end of a run that never started', async () => {
  const agent = builder('Hi').build()
  const cancelled = await collect(agent.prompt('Go').withSignal(AbortSignal.abort()).stream())
  expect(cancelled).toMatchObject([{ type: 'run_status', status: 'cancelled' }])
  Object.assign(agent.config, { forRun: () => Promise.reject(new Error('No agent')) })
  expect(await collect(agent.prompt('Go').stream())).toMatchObject([
    { type: 'error', error: { message: 'No agent' } },
  ])
})
