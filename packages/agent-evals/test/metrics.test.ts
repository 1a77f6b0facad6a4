import { AgentBuilder, createKeywordIndex } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import * as evals from '../src/index.ts'
import { relay, score, shop } from './fixtures.ts'

const {
  contains,
  exactMatch,
  faithfulness,
  jsonCorrectness,
  llmJudge,
  llmScore,
  matches,
  runEvalSuite,
  toolUse,
} = evals
const schema = z.object({ a: z.number() })

test.each<[evals.EvalMetric, unknown, unknown, string]>([
  [evals.wordOverlap({ threshold: 1 }), 'Late, by 5 MINUTES!', 'by 5 minutes late', 'pass'],
  [evals.wordOverlap({ threshold: 0.5 }), 'late late late late', 'it was very late', 'fail'],
  [evals.wordOverlap({ threshold: 0.6 }), '航班晚点了', '航班晚点', 'pass'],
  [evals.sameNumbers(), 'You get $12.50, as 45 is the limit.', 'Limit 45: 12.50 dollars', 'pass'],
  [evals.sameNumbers(), 'The limit is 450.', 'The limit is 45.', 'fail'],
  [evals.sameNumbers(), 'It is 5 °C.', 'It is -5 °C.', 'fail'],
  [evals.sameNumbers(), 'From 10 to 20, at \u22125 °C', '10-20 at -5 °C', 'pass'],
  [evals.notContains(), { output: 'Done', note: 'secret' }, 'secret', 'fail'],
  [evals.requiredFields(), { output: 'Done', note: 'x' }, ['output', 'note'], 'pass'],
  [exactMatch(), 'Paris', 'Paris', 'pass'],
  [exactMatch(), 'paris', 'Paris', 'fail'],
  [exactMatch({ ignoreCase: true }), 'paris', 'Paris', 'pass'],
  [exactMatch(), 4, '4', 'pass'],
  [exactMatch(), '4.0', '4', 'fail'],
  [exactMatch(), '{"b":1,"a":2}', { a: 2, b: 1 }, 'pass'],
  [exactMatch(), { output: 'x', more: 1 }, { output: 'x', more: 1 }, 'pass'],
  [exactMatch(), 0, 0, 'pass'],
  [exactMatch(), undefined, null, 'fail'],
  [exactMatch(), undefined, undefined, 'invalid'],
  [exactMatch({ actual: ({ output }) => Object(output).city }), { city: 'Rome' }, 'Rome', 'pass'],
  [contains(), 'cafe\u0301 au lait', 'caf\u00e9', 'pass'],
  [contains(), 'abc', 'a.c', 'fail'],
  [contains(), 'abc', '', 'invalid'],
  [evals.notContains(), 'abc', 'b', 'fail'],
  [evals.containsAll(), 'abc', '["a","z"]', 'fail'],
  [evals.containsAny(), 'abc', ['a', 'z'], 'pass'],
  [evals.containsAll(), 'abc', [], 'invalid'],
  [matches(), 'abc', 'a.c', 'pass'],
  [matches({ ignoreCase: true }), 'ABC', /a.c/g, 'pass'],
  [matches(), 'abc', '(', 'invalid'],
  [evals.doesNotMatch({ expected: /\d/ }), 'abc', undefined, 'pass'],
  [evals.maxLength({ max: 2 }), '😀😀', undefined, 'pass'],
  [evals.maxLength({ max: 2 }), 'abc', undefined, 'fail'],
  [evals.requiredFields(), '{"a":{"b":0}}', ['a.b'], 'pass'],
  [evals.requiredFields(), { a: null }, ['a'], 'fail'],
  [evals.requiredFields(), {}, ['constructor'], 'fail'],
  [jsonCorrectness({ schema }), '{"a":1}', undefined, 'pass'],
  [jsonCorrectness({ schema }), { a: '1' }, undefined, 'fail'],
  [jsonCorrectness({ schema: { type: 'string' } }), 'prose', undefined, 'fail'],
])('$0.name of %j against %j', async (metric, output, expected, outcome) => {
  expect((await score(metric, output, { expected }))?.outcome).toBe(outcome)
})

test('similarity is the cosine of two embeddings, and a useless vector is an error', async () => {
  const vectors: Record<string, number[]> = { a: [3, 4], b: [4, 3], zero: [0, 0] }
  const model = {
    doEmbed: async ({ values }: { values: string[] }) => ({
      embeddings: values.map((value) => vectors[value] ?? []),
      usage: { tokens: 2 },
    }),
  }
  const metric = evals.semanticSimilarity({ model, threshold: 1 })
  expect(await score(metric, 'a', { expected: 'b' })).toMatchObject({
    outcome: 'fail',
    score: 0.96,
    usage: { totalTokens: 2 },
  })
  expect(await score(metric, 'a', { expected: 'a' })).toMatchObject({ outcome: 'pass' })
  expect(await score(metric, 'zero', { expected: 'a' })).toMatchObject({ outcome: 'invalid' })
})

describe('toolUse', () => {
  type Call = { name: string; args: Record<string, number> }
  async function verdict(toolCalls: Call[], options: evals.ToolUseOptions) {
    const context = { toolCalls, case: { input: '' } } as unknown as evals.MetricContext
    return (await toolUse(options).evaluate(context)).outcome
  }
  const calls: Call[] = [
    { name: 'a', args: { x: 1, y: 2 } },
    { name: 'b', args: {} },
    { name: 'a', args: { x: 2 } },
  ]

  test.each<[evals.ToolUseOptions, string]>([
    [{ expected: ['b', 'a'] }, 'pass'],
    [{ expected: ['a', { name: 'a', args: { x: 1 } }] }, 'pass'],
    [{ expected: ['b', 'b'] }, 'fail'],
    [{ expected: [{ name: 'a', args: { x: 3 } }] }, 'fail'],
    [{ expected: ['b', 'a'], order: 'in_order' }, 'pass'],
    [{ expected: ['b', { name: 'a', args: { y: 2 } }], order: 'in_order' }, 'fail'],
    [{ expected: ['a', 'b'], order: 'exact' }, 'fail'],
    [{ expected: ['a', 'b', 'a'], order: 'exact' }, 'pass'],
    [{ expected: [] }, 'fail'],
    [{ forbidden: ['b'] }, 'fail'],
    [{ forbidden: ['c'] }, 'pass'],
  ])('%j', async (options, outcome) => expect(await verdict(calls, options)).toBe(outcome))

  test('any loosening of the calls, in any order, is met', async () => {
    const args = fc.dictionary(fc.constantFrom('x', 'y'), fc.nat(1))
    const step = fc.record({ name: fc.constantFrom('a', 'b'), args, isLoose: fc.boolean(), place: fc.nat() })
    const property = fc.property(fc.array(step, { minLength: 1 }), async (steps) => {
      const expected = steps
        .toSorted((a, b) => a.place - b.place)
        .map((each) => (each.isLoose ? each.name : each))
      expect(await verdict(steps, { expected })).toBe('pass')
      expect(await verdict(steps.slice(1), { expected })).toBe('fail')
    })
    await fc.assert(property, { seed: 7 })
  })
})

describe('judges', () => {
  const judge = (reply: string) => llmScore({ model: scriptedModel(reply), criteria: 'Polite' })

  test.each([
    ['{"score":0.9,"reason":"Kind."}', 'pass'],
    ['{"score":0}', 'fail'],
    ['{"score":0,"pass":true}', 'fail'],
    ['{}', 'invalid'],
    ['null', 'invalid'],
    ['', 'invalid'],
    ['{"score":"1"}', 'invalid'],
    ['{"score":7}', 'invalid'],
    ['Looks good to me!', 'invalid'],
  ])('the reply %j is %s', async (reply, outcome) => {
    expect((await score(judge(reply), 'Hello'))?.outcome).toBe(outcome)
  })

  test('the judge reads the rubric and the case, is asked again on request, and is counted apart', async () => {
    const seen: string[] = []
    const model = scriptedModel(({ messages }) => ({
      text: seen.push(messages.map(({ text }) => text).join()) > 1 ? '{"score":1}' : 'Hmm',
      usage: { input: 4, output: 1 },
    }))
    const metric = llmScore({
      model,
      criteria: ['Polite'],
      rubric: [{ score: 1, description: 'Says please' }],
      retries: 1,
    })
    const result = await runEvalSuite({
      name: 'j',
      target: () => 'Tea, please',
      cases: [{ input: 'Order' }],
      metrics: [metric],
    })
    expect(result).toMatchObject({
      cases: { passed: 1 },
      usage: { target: { totalTokens: 0 }, evaluation: { totalTokens: 10 } },
    })
    expect(seen[0]).toMatch(/Polite.*Says please.*Order.*Tea, please/s)
  })

  test('a verdict of your own schema must decide', async () => {
    const verdict = z.object({ ok: z.boolean().optional() })
    const outcomeOf = async (reply: string) =>
      (
        await score(
          llmJudge({ model: scriptedModel(reply), schema: verdict, passes: ({ ok }) => ok as boolean }),
          'x',
        )
      )?.outcome
    expect(await Promise.all(['{"ok":true}', '{"ok":false}', '{}'].map(outcomeOf))).toEqual([
      'pass',
      'fail',
      'invalid',
    ])
  })

  test('faithfulness is the share of supported claims', async () => {
    const claims = [
      { claim: 'A', supported: true },
      { claim: 'B', supported: false },
    ]
    const metric = (reply: object) => faithfulness({ model: scriptedModel(JSON.stringify(reply)) })
    const sources = { retrievalContext: ['A'] }
    expect(await score(metric({ claims }), 'x', sources)).toMatchObject({
      outcome: 'fail',
      score: 0.5,
      comment: 'The sources do not support "B".',
    })
    expect(await score(metric({ claims: [] }), 'x', sources)).toMatchObject({ outcome: 'invalid' })
    expect((await score(metric({ claims }), 'x'))?.reason).toMatch(/Nothing was retrieved/)
  })

  test('faithfulness falls back on what the run retrieved and its tools returned', async () => {
    const model = scriptedModel(({ prompt }) => {
      const { answer, sources } = JSON.parse(prompt)
      return JSON.stringify({ claims: [{ claim: answer, supported: sources.includes(answer) }] })
    })
    const suite = {
      name: 'f',
      target: shop(relay).agent,
      cases: [{ input: 'lookup' }],
      metrics: [faithfulness({ model })],
    }
    expect((await runEvalSuite(suite)).cases.passed).toBe(1)

    const text = 'A lookup is free.'
    const index = createKeywordIndex([{ id: 'prices', text }])
    const target = new AgentBuilder('reader', scriptedModel(text)).dynamicContext(index).build()
    expect((await runEvalSuite({ ...suite, target })).cases.passed).toBe(1)
  })
})
