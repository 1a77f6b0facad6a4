import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { ExtractionError, ExtractorBuilder, PipelineBuilder, runPipeline } from '../src/index.ts'
import { unstoredScope } from '../src/pipeline/nested-runs.ts'
import { scriptedModel } from '../src/testing.ts'
import { builder, calling, never, spyTool } from './helpers.ts'

const text = () => new PipelineBuilder(z.string())
const submit = (args) => ({ calls: [{ name: 'submit', args }] })
const { signal } = new AbortController()

test('passes a value through every kind of stage', async () => {
  const count = new ExtractorBuilder(
    scriptedModel(({ prompt }) => submit({ value: prompt.length })),
    z.number(),
  ).build()
  const pipeline = text()
    .use(
      text()
        .step((value) => value.trim())
        .build(),
    )
    .parallel({ size: (value) => value.length, loud: { run: async (value) => value.toUpperCase() } })
    .prompt(builder(({ prompt }) => prompt).build())
    .extract(count)
    .build()
  const onEvent = vi.fn()
  expect(await pipeline.run(' ab ', { observer: { onEvent } })).toBe('{"size":2,"loud":"AB"}'.length)
  expect(onEvent.mock.calls.slice(0, 3).map(([{ type, path }]) => `${type} ${path}`)).toEqual([
    'stage_started /pipeline_1',
    'stage_started /pipeline_1/step_1',
    'stage_completed /pipeline_1/step_1',
  ])
  await expect(pipeline.run(1)).rejects.toThrow('The input:')
})

test('draws branches with no join, and keeps ids apart', () => {
  const { edges } = text()
    .step(String, { id: 'A b' })
    .parallel({ x: String, y: String })
    .step(String, { id: 'a_b' })
    .step(String, { id: 'output' })
    .build()
    .graph()
  expect(edges.map(({ source, target }) => `${source}>${target}`).join(' ')).toBe(
    'input>a_b a_b>parallel_2 parallel_2>branch_3 parallel_2>branch_4 branch_3>a_b_2 branch_4>a_b_2 a_b_2>output_2 output_2>output',
  )
})

test('takes and gives values that are not JSON', async () => {
  expect(
    await new PipelineBuilder(z.date())
      .step((date) => new Set([BigInt(+date)]))
      .build()
      .run(new Date(3)),
  ).toEqual(new Set([3n]))
  expect(
    await new PipelineBuilder((url) => new URL(url))
      .step(({ host }) => host)
      .build()
      .run('http://a.test'),
  ).toBe('a.test')
})

test('a failed branch aborts its siblings, even those that never answer', async () => {
  const signals = []
  const hang = (context) => signals.push(context.signal) && never()
  const fail = async () => {
    await vi.waitUntil(() => signals.length === 2, 20_000)
    throw new RangeError('No')
  }
  const pipeline = text()
    .parallel({
      step: (_, context) => hang(context),
      agent: text().prompt(builder(hang).build()).build(),
      fail,
    })
    .build()
  await expect(pipeline.run('a')).rejects.toThrow(RangeError)
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true])
})

test('a batch keeps its order and its limit, and stops at a failure', async () => {
  const seen = { now: 0, most: 0, started: 0 }
  const pipeline = new PipelineBuilder(z.number())
    .step(async (ms) => {
      seen.started++
      seen.most = Math.max(seen.most, ++seen.now)
      await sleep(ms)
      seen.now--
      return ms
    })
    .build()
  expect(await pipeline.batch([9, 1, 5, 2], { concurrency: 2 })).toEqual([9, 1, 5, 2])
  await expect(pipeline.batch([1, 'bad', 1])).rejects.toThrow('The input:')
  expect(seen).toEqual({ now: 0, most: 2, started: 5 })
})

test('a gated tool in a stage needs a handler', async () => {
  const pipeline = text()
    .prompt(
      builder(calling({ name: 'send' }))
        .tool(spyTool('send', { approval: true }))
        .build(),
    )
    .build()
  await expect(pipeline.run('a')).rejects.toThrow('needs a person')
  expect(await pipeline.run('a', { approvals: () => true })).toBe('send ran')
})

test('a continued agent stage does not call its tools again', async () => {
  const send = spyTool('send')
  const answer = vi.fn(() => 'Done').mockRejectedValueOnce(new Error('Down'))
  const agent = builder(({ step }) => (step ? answer() : { calls: [{ name: 'send' }] }))
    .tool(send)
    .build()
  const [pipeline, scope] = [text().prompt(agent).build(), unstoredScope()]
  await expect(runPipeline(pipeline, scope, { signal, start: { input: 'a' } })).rejects.toThrow('Down')
  expect(await runPipeline(pipeline, scope, { signal })).toBe('Done')
  expect(send.spy).toHaveBeenCalledOnce()
})

test('a run cannot go on from a value that could not be stored', async () => {
  class Client {}
  const last = vi.fn().mockRejectedValue(new Error('No'))
  const [pipeline, scope] = [
    text()
      .step(() => ({ client: new Client() }))
      .step(last)
      .build(),
    unstoredScope(),
  ]
  await expect(runPipeline(pipeline, scope, { signal, start: { input: 'a' } })).rejects.toThrow('No')
  await expect(runPipeline(pipeline, scope, { signal })).rejects.toThrow('client is an instance of Client')
  expect(last).toHaveBeenCalledOnce()
})

test('an extractor retries with the reason, and then gives up', async () => {
  const usage = { input: 2, output: 1 }
  const model = scriptedModel(({ prompt }) => ({
    ...submit({ age: prompt.includes('age:') ? 4 : 'four' }),
    usage,
  }))
  const extractor = new ExtractorBuilder(model, z.object({ age: z.number() }))
  await expect(extractor.build().extract('Four')).rejects.toThrow(ExtractionError)
  expect(await extractor.retries(1).build().extractWithUsage('Four')).toMatchObject({
    data: { age: 4 },
    usage: { totalTokens: 6 },
  })
  await expect(new ExtractorBuilder(scriptedModel('Prose'), z.string()).build().extract('a')).rejects.toThrow(
    'did not call submit',
  )
})
