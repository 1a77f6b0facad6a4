import { expect, test } from 'vitest'
import { codingResultSchema, runLocal } from '../src/index.ts'
import { carefulCoder, coder, hello, scanner } from './fixtures/examples.ts'

test('one step hands its payload to the next', async () => {
  const run = await runLocal(hello, { name: 'Ada' })
  expect(run).toMatchObject({ status: 'completed', output: { done: true } })
  expect(run.history[1]?.input).toEqual({ greeting: 'hello Ada' })
})

test('a run with no input takes the defaults of the entry schema', async () => {
  expect((await runLocal(scanner)).output).toEqual({ scanned: 'acme/shop' })
})

test('a pause on a launch resumes with the result', async () => {
  const jobs = { 'models.coding': ({ task }) => ({ summary: `did ${task}`, turns: 2 }) }
  const run = await runLocal(carefulCoder, { task: 'fix' }, { jobs })
  const result = codingResultSchema.parse(run.history[1]?.input)
  expect(result).toMatchObject({ summary: 'did fix', result: { success: true, turns: 2 } })
  expect(run).toMatchObject({ output: { ok: true }, shared: { codingRunId: result.runId } })
})

test('a failed job drives the failure branch', async () => {
  const jobs = { 'models.coding': () => Promise.reject(new Error('no disk')) }
  const run = await runLocal(coder, { task: 'fix' }, { jobs })
  expect(run.output).toEqual({ ok: false })
  expect(codingResultSchema.parse(run.history[1]?.input).error).toEqual({ stage: 'run', message: 'no disk' })
})

test('a launch with no stub says which one is missing', async () => {
  expect((await runLocal(coder, { task: 'fix' })).error?.message).toContain('no stub for "models.coding"')
})
