import { setTimeout as sleep } from 'node:timers/promises'
import { AgentBuilder, PipelineBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createValidator, EvalSuiteResult } from '@greenroom/studio-types'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import {
  agentEvalTarget,
  assertPassed,
  contains,
  defineEvalSuite,
  defineMetric,
  EvalOutcome,
  type EvalSuite,
  exactMatch,
  runEvalSuite,
  toolUse,
} from '../src/index.ts'
import { outcomes, relay, shop } from './fixtures.ts'

const base = { name: 'suite', metrics: [exactMatch()] }
const numbers = (length: number) => Array.from({ length }, (_, input) => ({ input, expected: input }))
const never = () => new Promise<never>(() => undefined)

describe('targets', () => {
  test('an agent passes, fails or breaks, and the totals say so', async () => {
    const { agent } = shop(({ prompt }) =>
      prompt === 'c'
        ? { error: new Error('down') }
        : { text: prompt.toUpperCase(), usage: { input: 2, output: 1 } },
    )
    const cases = [
      { id: 'a', input: 'a', expected: 'A' },
      { id: 'b', input: 'b', expected: 'x' },
      { id: 'c', input: 'c', expected: 'C' },
    ]
    const cost = {
      currency: 'EUR',
      calculate: ({ usage }: { usage: { totalTokens: number } }) => usage.totalTokens * 2,
    }
    const result = await runEvalSuite({ ...base, target: agent, cases, cost })
    expect(outcomes(result)).toEqual(['pass', 'fail', 'invalid'])
    expect(result).toMatchObject({
      cases: { total: 3, passed: 1, failed: 1, invalid: 1 },
      usage: { target: { totalTokens: 6 } },
      cost: { currency: 'EUR', total: 12 },
    })
    expect(result.results[2]?.targetError?.message).toBe('down')
    expect(createValidator(EvalSuiteResult, 'result')(JSON.parse(JSON.stringify(result)))).toBeUndefined()
    expect(() => assertPassed(result)).toThrow(
      /1 failed and 1 invalid of 3.*\n.*Expected "x", but got "B".*\n.*down/,
    )
  })

  test('a cost that cannot be worked out loses no result', async () => {
    const calculate = vi
      .fn(() => 1)
      .mockImplementationOnce(() => {
        throw new Error('No price')
      })
      .mockReturnValueOnce(Number.NaN)
    const cost = { currency: 'EUR', calculate }
    const result = await runEvalSuite({ ...base, target: (input) => input, cases: numbers(3), cost })
    expect(outcomes(result)).toEqual(['pass', 'pass', 'pass'])
    expect([...result.results, result].map(({ cost }) => cost?.total)).toEqual([undefined, undefined, 2, 2])
    expect(result.reporterErrors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/cost.calculate failed.*No price/),
      expect.stringMatching(/cost.calculate failed.*NaN/),
    ])
  })

  test('a pipeline', async () => {
    const target = new PipelineBuilder(z.number(), { id: 'double' }).step((n) => n * 2).build()
    const cases = [
      { input: 2, expected: 4 },
      { input: 'two', expected: 4 },
    ]
    expect(outcomes(await runEvalSuite({ ...base, target, cases }))).toEqual(['pass', 'invalid'])
  })

  test('types flow from the cases to a metric, and an output need not be JSON', async () => {
    const suite = defineEvalSuite({
      name: 'typed',
      cases: [{ input: 2 }],
      target: (input) => ({ big: BigInt(input) }),
      metrics: [{ name: 'even', evaluate: ({ output }) => EvalOutcome[output.big % 2n ? 'fail' : 'pass']() }],
    })
    expect((await runEvalSuite(suite)).results[0]).toMatchObject({ outcome: 'pass', output: { big: '2n' } })
  })

  test('a conversation, a structured answer and an adapted prompt', async () => {
    const model = scriptedModel(({ messages }) => JSON.stringify({ seen: messages.map(({ text }) => text) }))
    const agent = new AgentBuilder('json', model)
      .outputSchema(z.object({ seen: z.array(z.string()) }))
      .build()
    const input = ['user', 'assistant', 'user'].map((role, index) => ({ role, content: `m${index}` }))
    assertPassed(
      await runEvalSuite({
        ...base,
        target: agent,
        cases: [{ input, expected: { seen: ['m0', 'm1', 'm2'] } }],
      }),
    )
    const target = agentEvalTarget(agent, {
      prompt: (n: number) => `n=${n}`,
      output: ({ object }) => object?.seen[0],
    })
    assertPassed(await runEvalSuite({ ...base, target, cases: [{ input: 1, expected: 'n=1' }] }))
  })
})

describe('tools', () => {
  const texts = async (suite: Pick<EvalSuite, 'target' | 'cases'> & Partial<EvalSuite>) =>
    (await runEvalSuite({ ...base, ...suite })).results.map(({ output }) => Object(output).output)

  test("a case's mock goes over the suite's, and the real tool does not run", async () => {
    const { agent, ran } = shop(relay)
    const cases = [{ input: 'lookup' }, { input: 'lookup', mocks: { lookup: (args: unknown) => args } }]
    expect(await texts({ target: agent, cases, mocks: { lookup: 'canned' } })).toEqual([
      'canned',
      '{"order":7}',
    ])
    expect(ran).toEqual([])
  })

  test('a gated tool is refused unless the suite decides it, mocked or not', async () => {
    const { agent, ran } = shop(relay)
    const refused = expect.stringContaining('does not approve')
    const refund = (approvals?: EvalSuite['approvals']) => ({ input: 'refund', approvals })
    const undecided = [
      refund(),
      refund({ lookup: true }),
      refund(() => false),
      { ...refund(), mocks: { refund: 'mock' } },
    ]
    expect(await texts({ target: agent, cases: undecided })).toEqual([refused, refused, refused, refused])
    expect(ran).toEqual([])
    const cases = [refund(), refund(false), refund(({ args }) => args.includes('7'))]
    expect(await texts({ target: agent, cases, approvals: { refund: true } })).toEqual([
      'real refund',
      refused,
      'real refund',
    ])
  })

  test('mocks and evidence reach sub-agents and agents that a function prompts', async () => {
    const { agent, ran } = shop(relay)
    const model = scriptedModel(
      ({ results: [result] }) => result?.text ?? { calls: [{ name: 'shop', args: { prompt: 'lookup' } }] },
    )
    const boss = new AgentBuilder('boss', model).tool(agent.asTool()).build()
    const result = await runEvalSuite({
      name: 'nested',
      target: (input, _, { prompt }) => prompt(boss, input),
      cases: [
        { input: 'go', expected: 'canned', expectedTools: ['shop', { name: 'lookup', args: { order: 7 } }] },
      ],
      mocks: { lookup: 'canned' },
      metrics: [exactMatch(), toolUse({ order: 'exact' })],
    })
    expect([outcomes(result), ran]).toEqual([['pass'], []])
  })

  test('mocks reach what a function calls directly, each in its own case, and nothing else', async () => {
    const { agent, ran } = shop(relay)
    const pipeline = new PipelineBuilder(z.string()).prompt(agent).build()
    const result = await runEvalSuite({
      ...base,
      concurrency: 3,
      async target(input) {
        await sleep(1)
        return input === 'pipeline' ? pipeline.run('lookup') : agent.prompt('lookup').send()
      },
      mocks: { lookup: 'canned' },
      cases: [
        { input: 'agent', expected: 'canned' },
        { input: 'pipeline', expected: 'canned' },
        { input: 'own', expected: 'its own', mocks: { lookup: 'its own' } },
      ],
    })
    expect([outcomes(result), ran]).toEqual([['pass', 'pass', 'pass'], []])
    expect((await agent.prompt('lookup').send()).output).toBe('real lookup')
  })

  test("mocks reach a pipeline's agent stages", async () => {
    const { agent, ran } = shop(relay)
    const target = new PipelineBuilder(z.string(), { id: 'desk' }).prompt(agent).build()
    const suite = { ...base, target, cases: [{ input: 'lookup', expected: 'canned' }] }
    expect([outcomes(await runEvalSuite({ ...suite, mocks: { lookup: 'canned' } })), ran]).toEqual([
      ['pass'],
      [],
    ])
    await expect(runEvalSuite({ ...suite, mocks: { lokup: '' } })).rejects.toThrow(/mock for "lokup"/)
  })

  test('a question needs an answer from the suite', async () => {
    const call = { name: 'ask_question', args: { questions: [{ question: 'Size?', choices: ['S', 'L'] }] } }
    const { agent } = shop(({ results: [result] }) => result?.text ?? { calls: [call] })
    const suite = {
      name: 'ask',
      target: agent,
      cases: [{ input: 'go', expected: 'Huge' }],
      metrics: [contains()],
    }
    expect((await runEvalSuite(suite)).results[0]?.targetError?.message).toMatch(/Give the suite `questions`/)
    assertPassed(
      await runEvalSuite({
        ...suite,
        questions: ({ questions }) => questions.map(({ id }) => ({ questionId: id, answer: 'Huge' })),
      }),
    )
  })
})

describe('running', () => {
  test.each([
    ['ppp', 3, 'pass', 3],
    ['pfp', 3, 'fail', 2],
    ['pfp', 2, 'pass', 2],
    ['pip', 3, 'invalid', 2],
    ['pif', 3, 'fail', 1],
    ['pif', 2, 'invalid', 1],
  ])('trials %s with %i needed: %s', async (plays, minPasses, outcome, passedTrials) => {
    const { results } = await runEvalSuite({
      ...base,
      trials: 3,
      minPasses,
      concurrency: 3,
      cases: [{ input: 0, expected: 'p' }],
      target: (_, __, { trial }) =>
        plays[trial - 1] === 'i' ? Promise.reject(new Error('broke')) : plays[trial - 1],
    })
    expect(results).toMatchObject([
      { outcome, passedTrials, metrics: [{ passedTrials, outcome: { outcome } }] },
    ])
    expect(results[0]?.trials?.map((trial) => trial.outcome[0]).join('')).toBe(plays)
  })

  test('concurrency is reached and not passed, and results keep their order', async () => {
    const load = { now: 0, most: 0 }
    async function target(input: number) {
      load.most = Math.max(load.most, ++load.now)
      await sleep(input % 3)
      load.now--
      return input
    }
    const { results } = await runEvalSuite({ ...base, target, cases: numbers(40), concurrency: 12 })
    expect(load.most).toBe(12)
    expect(results.map(({ output }) => output)).toEqual([...Array(40).keys()])
  })

  test('a timeout ends a target or a metric that never returns', async () => {
    let signal: AbortSignal | undefined
    const { results } = await runEvalSuite({
      name: 'slow',
      timeoutMs: 20,
      cases: numbers(2),
      target(input, _, context) {
        signal ??= context.signal
        return input ? input : never()
      },
      metrics: [{ name: 'stuck', evaluate: never }, exactMatch()],
    })
    expect(results).toMatchObject([
      { outcome: 'invalid', targetError: { code: 'timeout' } },
      {
        outcome: 'invalid',
        scores: {
          stuck: { reason: 'The metric did not finish within 20 ms.' },
          exact_match: { outcome: 'pass' },
        },
      },
    ])
    expect(signal?.aborted).toBe(true)
  })

  test('an abort stops the run and reports no cut case', async () => {
    const controller = new AbortController()
    const reported: number[] = []
    function target(input: number) {
      if (input < 2) return input
      controller.abort(new Error('enough'))
      return never()
    }
    const suite = {
      ...base,
      target,
      cases: numbers(9),
      reporters: [{ report: ({ result }: { result: { index: number } }) => reported.push(result.index) }],
    }
    await expect(runEvalSuite(suite, { signal: controller.signal })).rejects.toThrow('enough')
    expect(reported).toEqual([0, 1])
  })

  test('an optional metric decides nothing, and a metric with no outcome is invalid', async () => {
    const size = defineMetric({
      name: 'size',
      required: false,
      evaluate: ({ output }) => EvalOutcome.fail(Number(output)),
    })
    const suite = { ...base, target: (input: number) => input, cases: numbers(4) }
    const result = await runEvalSuite({ ...suite, metrics: [exactMatch(), size] }, { keepResults: false })
    expect(result).toMatchObject({
      results: [],
      cases: { passed: 4 },
      byMetric: [{ passed: 4 }, { failed: 4, mean: 1.5 }],
    })
    const broken = await runEvalSuite({
      ...suite,
      metrics: [{ name: 'bare', evaluate: () => true as never }],
    })
    expect(broken.cases.invalid).toBe(4)
  })

  test("a reporter's error is listed, or fails the run on request", async () => {
    const suite = {
      ...base,
      target: (input: number) => input,
      cases: numbers(1),
      reporters: [{ report: () => Promise.reject(new Error('offline')) }],
    }
    expect(await runEvalSuite(suite)).toMatchObject({
      cases: { passed: 1 },
      reporterErrors: [{ message: 'offline' }],
    })
    await expect(runEvalSuite({ ...suite, failOnReporterError: true })).rejects.toThrow('offline')
  })

  test('a case with no id keeps the one it gets when others are added', async () => {
    const ids = async (...inputs: string[]) =>
      (
        await runEvalSuite({ ...base, target: String, cases: inputs.map((input) => ({ input })) })
      ).results.map((result) => result.case.id)
    const [id] = await ids('a')
    expect((await ids('b', 'a', 'a')).slice(1)).toEqual([id, `${id}-2`])
  })

  test.each<[object, RegExp]>([
    [{ cases: [] }, /at least one case/],
    [{ cases: Promise.resolve([]) }, /await/],
    [{ cases: [{ prompt: 'a' }] }, /cases\[0\] has no input/],
    [
      {
        cases: [
          { id: 'a', input: 1 },
          { id: 'a', input: 2 },
        ],
      },
      /two cases have the id "a"/,
    ],
    [{ metrics: [] }, /at least one metric/],
    [{ metrics: [exactMatch] }, /Call the function/],
    [{ metrics: [contains(), contains()] }, /two metrics are named "contains"/],
    [{ concurrency: 0 }, /concurrency must be/],
    [{ trials: 2, minPasses: 3 }, /minPasses must be a whole number from 1 to 2/],
    [{ target: {} }, /build\(\)/],
    [{ mocks: { refnud: 1 } }, /mock for "refnud".*lookup, refund/],
  ])('a broken suite is refused before it runs: %#', async (changes, message) => {
    await expect(
      runEvalSuite({ ...base, target: shop(relay).agent, cases: numbers(1), ...changes }),
    ).rejects.toThrow(message)
  })
})
