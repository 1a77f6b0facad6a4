import { AgentBuilder, createTool, ExtractorBuilder, PipelineBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { defineMetric, EvalOutcome, exactMatch, faithfulness, runEvalSuite, toolUse } from '../src/index.ts'
import { outcomes, relay } from './fixtures.ts'

const model = scriptedModel({ calls: [{ name: 'submit', args: { a: 1 } }] })
const extractor = new ExtractorBuilder(model, z.object({ a: z.number() })).build()
const text = () => new PipelineBuilder(z.string())
const pipeline = text().use(text().extract(extractor).build()).build()

test.each([
  ['a pipeline', pipeline],
  ['a function', (input: string) => extractor.extract(input)],
])('an extractor in %s needs no recorded result, and makes no tool call', async (_, target) => {
  const cases = [{ input: 'x', expected: { a: 1 }, expectedTools: [], toolResults: [] }]
  const result = await runEvalSuite({ name: 'suite', target, cases, metrics: [exactMatch(), toolUse()] })
  expect(outcomes(result)).toEqual(['pass'])
})

test('an extractor gives faithfulness no source', async () => {
  const metrics = [faithfulness({ model: scriptedModel('{}') })]
  const { results } = await runEvalSuite({
    name: 'suite',
    target: pipeline,
    cases: [{ input: 'x' }],
    metrics,
  })
  expect(results[0]?.scores.faithfulness?.reason).toMatch('Nothing was retrieved')
})

test("a user's tool named submit is mocked, replayed and counted", async () => {
  const execute = vi.fn()
  const submit = createTool({ name: 'submit', description: 'Files it', input: z.looseObject({}), execute })
  const agent = new AgentBuilder('extractor', scriptedModel(relay)).tool(submit).build()
  const mock = vi.fn(() => 'mocked')
  const { results } = await runEvalSuite({
    name: 'suite',
    target: text().prompt(agent).extract(extractor).build(),
    cases: [
      { input: 'submit', mocks: { submit: mock } },
      { input: 'submit', toolResults: [{ name: 'submit', args: { order: 7 }, result: 'recorded' }] },
    ],
    metrics: [
      defineMetric({
        name: 'calls',
        evaluate: ({ toolCalls }) =>
          EvalOutcome.pass(toolCalls.map(({ name, result }) => `${name} ${result}`)),
      }),
    ],
  })
  expect(results.map(({ scores }) => scores.calls?.score)).toEqual([['submit mocked'], ['submit recorded']])
  expect(mock).toHaveBeenCalledOnce()
  expect(execute).not.toHaveBeenCalled()
})
