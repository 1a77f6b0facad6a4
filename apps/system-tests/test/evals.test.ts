import { scriptedModel } from '@greenroom/agent-core/testing'
import { contains, exactMatch, llmScore, runEvalSuite, wordOverlap } from '@greenroom/agent-evals'
import { defineAgent, defineStep, terminate } from '@greenroom/agent-steps'
import { createStepEngine } from '@greenroom/steps-engine'
import { createValidator, StudioEvalRunResponse } from '@greenroom/studio-types'
import { describe, expect, test, vi } from 'vitest'
import {
  builder,
  calling,
  collect,
  countTo,
  databases,
  never,
  reaches,
  serve,
  spyTool,
  sqlite,
  until,
} from './harness.ts'

const evalId = 'suite'
const cases = (length) => countTo(length).map((input) => ({ id: `case-${input}`, input, expected: input }))
const suite = (fields) => ({
  name: evalId,
  cases: cases(3),
  target: (input) => input,
  metrics: [exactMatch()],
  ...fields,
})

/** A target that hangs at the case `hangsAt` until that is changed, and notes what it was asked. */
function gate(hangsAt) {
  const state = { hangsAt, asked: [] }
  const target = (input) => {
    state.asked.push(input)
    return input === state.hangsAt ? never() : input
  }
  return Object.assign(state, { target })
}

async function startUntil(client, done) {
  const { runId } = await client.runEval({ evalId, stream: true })
  await until(async () => (await client.getEvalRun({ evalId, runId })).summary.cases.total === done)
  return runId
}

describe.each(databases)('on %s', (_, database) => {
  test('results are stored, and each case has a trace with its agent and its judge', async () => {
    const refund = spyTool('refund', { approval: true })
    const agent = builder(calling({ name: 'refund' }))
      .tool(refund)
      .build()
    const evals = [
      suite({
        target: agent,
        cases: [
          { id: 'refused', input: 'Go', expected: 'mocked' },
          { id: 'approved', input: 'Go', expected: 'mocked', approvals: true },
        ],
        mocks: { refund: 'mocked' },
        metrics: [contains(), llmScore({ model: scriptedModel('{"score":1}'), criteria: 'Kind' })],
      }),
    ]
    const open = database()
    const first = await serve([], { evals, open })
    const response = await first.client.runEval({ evalId })
    expect(createValidator(StudioEvalRunResponse, 'response')(response)).toBeUndefined()
    expect(response.result.results.map(({ outcome }) => outcome)).toEqual(['fail', 'pass'])
    expect(refund.spy).not.toHaveBeenCalled()
    await first.close()

    const { client } = await serve([], { open })
    const { runId } = response
    expect((await client.listEvalRuns({ evalId })).runs).toMatchObject([
      { id: runId, summary: { cases: { passed: 1, failed: 1 } } },
    ])
    const { traceId } = await client.getEvalCase({ evalId, runId, index: '1' })
    const names = (await client.getTrace({ traceId })).observations.map(({ name }) => name)
    expect(names).toEqual(expect.arrayContaining(['agent.run', 'refund', 'llm_score.run']))
    expect((await client.listRuns()).runs.map(({ id }) => id)).toEqual([runId])
    expect((await client.listApprovals({ status: 'pending' })).approvals).toEqual([])
  })

  test('rows page, filter and search, and two runs compare with regressions first', async () => {
    let broken = 2
    const target = (input) => (input === broken ? '100% ÖL\0' : input)
    const { client } = await serve([], { evals: [suite({ target, cases: cases(30) })], open: database() })
    const { runId: baseline } = await client.runEval({ evalId })
    broken = 25
    const { runId } = await client.runEval({ evalId, concurrency: 8 })

    const list = (query) => client.listEvalCases({ evalId, runId, ...query })
    const page = await list({ limit: 20 })
    const rest = await list({ cursor: page.nextCursor })
    expect([...page.cases, ...rest.cases].map(({ index }) => index)).toEqual(countTo(30, 0))
    for (const query of [{ outcome: 'fail' }, { q: 'öl' }, { q: '%' }])
      expect((await list(query)).cases.map(({ id }) => id)).toEqual(['case-25'])

    const {
      counts,
      pairs,
      nextCursor: cursor,
    } = await client.compareEvalRuns({ evalId, runId, baseline, limit: 2 })
    expect(counts).toMatchObject({ regressed: 1, improved: 1, unchanged: 28 })
    expect(pairs.map(({ id }) => id)).toEqual(['case-25', 'case-2'])
    expect((await client.compareEvalRuns({ evalId, runId, baseline, cursor })).pairs).toHaveLength(28)
  })

  test('an interrupted run resumes with the cases left, unless the suite has changed', async () => {
    const state = gate(3)
    const open = database()
    const evals = [suite({ target: state.target, cases: cases(5) })]
    const first = await serve([], { evals, open })
    const runId = await startUntil(first.client, 2)
    await until(() => state.asked.includes(3))
    await first.close()

    const changed = await serve([], { evals: [suite({ cases: cases(6) })], open })
    await expect(changed.client.resumeRun({ runId })).rejects.toThrow(/have changed/)
    await changed.close()

    state.hangsAt = 0
    const { client } = await serve([], { evals, open })
    const [cut] = (await client.listRuns({ parentId: runId })).runs
    await expect(client.resumeRun({ runId: cut.id })).rejects.toThrow(/one case of an eval/)
    await client.resumeRun({ runId })
    expect((await reaches(client, runId, 'completed')).output.cases).toMatchObject({ total: 5, passed: 5 })
    expect(state.asked).toEqual([1, 2, 3, 3, 4, 5])
  })

  test('a stale writer cannot replace a result or lower the totals', async () => {
    const { client, stores } = await serve([], { evals: [suite()], open: database() })
    const { runId, result } = await client.runEval({ evalId })
    const [row] = (await client.listEvalCases({ evalId, runId })).cases
    const summary = { ...result, cases: { total: 1, passed: 0, failed: 1, invalid: 0 } }
    await stores.evals.write({
      runId,
      summary,
      cases: [{ row: { ...row, outcome: 'fail' }, result: result.results[0] }],
    })
    expect((await client.getEvalRun({ evalId, runId })).summary.cases.passed).toBe(3)
    expect((await client.listEvalCases({ evalId, runId, outcome: 'fail' })).cases).toEqual([])
  })
})

describe('an interrupted run', () => {
  const metrics = [wordOverlap({ threshold: 0.5 })]

  async function interrupt(open) {
    const { client, close } = await serve([], { evals: [suite({ target: gate(2).target, metrics })], open })
    const runId = await startUntil(client, 1)
    await close()
    return runId
  }

  test('does not resume once any field of a case, or how a metric decides, has changed', async () => {
    const open = sqlite()
    const runId = await interrupt(open)
    const fields = {
      expectedTools: [],
      context: ['a'],
      retrievalContext: ['a'],
      toolResults: [],
      mocks: { refund: 1 },
      approvals: true,
      metadata: { a: 1 },
    }
    for (const change of [
      ...Object.entries(fields).map(([name, value]) => ({
        cases: cases(3).map((each) => ({ ...each, [name]: value })),
      })),
      { metrics: [wordOverlap({ threshold: 0.9 })] },
      { metrics: [wordOverlap({ threshold: 0.5, required: false })] },
    ]) {
      const { client, close } = await serve([], { evals: [suite({ metrics, ...change })], open })
      await expect(client.resumeRun({ runId })).rejects.toThrow(/have changed/)
      await close()
    }

    const rewritten = suite({
      cases: cases(3).map(({ id, input, expected }) => ({ expected, input, id, context: undefined })),
      metrics: [wordOverlap({ threshold: 0.5, required: true })],
    })
    const { client } = await serve([], { evals: [rewritten], open })
    await client.resumeRun({ runId })
    await reaches(client, runId, 'completed')
  })

  test('with an earlier kind of fingerprint opens whole, and says why it cannot resume', async () => {
    const open = sqlite()
    const runId = await interrupt(open)
    const { client, stores } = await serve([], { evals: [suite({ metrics })], open })
    const stored = await stores.runs.get(runId)
    const metadata = { ...stored.metadata, fingerprint: 'q0Zr8w1mXk3Jc5VbN7tYpA' }
    vi.spyOn(stores.runs, 'get').mockResolvedValue({ ...stored, metadata })
    await expect(client.resumeRun({ runId })).rejects.toMatchObject({
      code: 'conflict',
      message: expect.stringContaining('another version of Greenroom'),
    })
    vi.mocked(stores.runs.get).mockRestore()
    expect(await client.getEvalRun({ evalId, runId })).toMatchObject({ status: 'interrupted' })
    expect((await client.listEvalCases({ evalId, runId })).cases).toMatchObject([{ id: 'case-1' }])
  })
})

test('the pages of a comparison share one reading of its rows, until a run has more', async () => {
  let finish
  const target = vi.fn((input) => input)
  const { client, stores } = await serve([], { evals: [suite({ target })] })
  const { runId: baseline } = await client.runEval({ evalId })
  const held = new Promise((resolve) => {
    finish = resolve
  })
  target.mockImplementation((input) => (input === 3 ? held : input))
  const runId = await startUntil(client, 2)

  const rows = vi.spyOn(stores.evals, 'rows')
  const compare = (query) => client.compareEvalRuns({ evalId, runId, baseline, limit: 2, ...query })
  const { counts, nextCursor: cursor } = await compare()
  expect(counts).toMatchObject({ removed: 1, unchanged: 2 })
  expect((await compare({ cursor })).pairs).toHaveLength(1)
  expect(rows).toHaveBeenCalledTimes(2)

  finish('wrong')
  await reaches(client, runId, 'completed')
  expect((await compare()).counts).toMatchObject({ removed: 0, regressed: 1 })
  expect((await compare({ runId: baseline, baseline: runId })).counts).toMatchObject({ improved: 1 })
})

test('cancelling a run keeps its results and stops its cases', async () => {
  const state = gate(2)
  const { client } = await serve([], { evals: [suite({ target: state.target })] })
  const runId = await startUntil(client, 1)
  await until(() => state.asked.includes(2))
  await client.cancelRun({ runId })
  const statuses = async () => (await client.listRuns({ parentId: runId })).runs.map(({ status }) => status)
  await expect.poll(statuses, { timeout: 20_000 }).toEqual(['cancelled', 'completed'])
  expect(await client.getEvalRun({ evalId, runId })).toMatchObject({
    status: 'cancelled',
    summary: { cases: { total: 1 } },
  })
})

test('cancelling one case makes it invalid, and the run goes on', async () => {
  const { client } = await serve([], { evals: [suite({ target: gate(2).target })] })
  const runId = await startUntil(client, 1)
  const running = await until(
    async () => (await client.listRuns({ parentId: runId, status: 'running' })).runs[0],
  )
  await client.cancelRun({ runId: running.id })
  expect((await reaches(client, runId, 'completed')).output.cases).toMatchObject({ passed: 2, invalid: 1 })
})

test('a shutdown with time to drain interrupts a run between two cases', async () => {
  let finish
  const target = (input) =>
    input === 2
      ? new Promise((resolve) => {
          finish = resolve
        })
      : input
  const { client, runtime, stores } = await serve([], { evals: [suite({ target })], drainMs: 20_000 })
  const runId = await startUntil(client, 1)
  await until(() => finish)
  const closed = runtime.close()
  await expect
    .poll(() => runtime.api.runEval({ evalId, stream: true }).catch(String))
    .toMatch(/shutting down/)
  finish(2)
  await closed
  expect((await stores.runs.get(runId)).status).toBe('interrupted')
  expect((await stores.evals.rows(runId, { limit: 9 })).items).toHaveLength(2)
})

test('a long run streams coarse progress', async () => {
  const { client } = await serve([], { evals: [suite({ cases: cases(600), concurrency: 3 })] })
  const events = await collect(client.runEval({ evalId, stream: true }))
  const progress = events.filter(({ type }) => type === 'eval_progress')
  expect(progress.length).toBeLessThanOrEqual(100)
  expect([progress.at(-1).cases.passed, events.at(-1).status]).toEqual([600, 'completed'])
})

test('a step agent runs on the engine, and its case links to that trace', async () => {
  const double = defineStep({ name: 'double', terminal: true, run: (input) => terminate(input * 2) })
  const target = defineAgent({ name: 'doubler', entry: 'double', steps: { double } })
  const evals = [suite({ target, cases: [{ input: 2, expected: 4 }] })]
  await expect(serve([], { evals })).rejects.toThrow(/not among Studio's targets/)
  const { client } = await serve([target], { evals, stepEngine: createStepEngine })
  const [{ outcome, traceId }] = (await client.runEval({ evalId })).result.results
  expect([outcome, (await client.getTrace({ traceId })).kind]).toEqual(['pass', 'steps'])
  expect((await client.listRuns()).runs).toHaveLength(1)
})

test('suites are listed with bounded previews, and bad requests are refused', async () => {
  const evals = [
    suite({ cases: [{ input: 'x'.repeat(600), metadata: { topic: 'a' } }, ...cases(9)] }),
    suite({ id: 'other' }),
  ]
  const { client, post } = await serve([], { evals })
  const config = await client.getEval({ evalId })
  expect(config).toMatchObject({
    caseCount: 10,
    casePreviewCount: 5,
    metricSummaries: [{ dataType: 'BOOLEAN' }],
  })
  expect(config.casePreviews[0]).toMatchObject({ input: `${'x'.repeat(497)}...`, metadataKeys: ['topic'] })
  expect((await client.getConfig()).evals).toEqual((await client.listEvals()).evals)

  expect((await post('/evals/suite/runs', { concurrency: 0 })).status).toBe(400)
  expect((await post('/evals/missing/runs', {})).status).toBe(404)
  const { runId } = await client.runEval({ evalId })
  const missing = { code: 'not_found' }
  await expect(client.getEvalRun({ evalId: 'other', runId })).rejects.toMatchObject(missing)
  await expect(client.getEvalCase({ evalId, runId, index: '1e99' })).rejects.toMatchObject(missing)
  await expect(client.compareEvalRuns({ evalId, runId, baseline: 'none' })).rejects.toMatchObject(missing)
  await expect(serve([], { evals: [suite(), suite()] })).rejects.toThrow(/Two eval suites/)
})

test('a target that is an id is looked up when the suite runs, and only by Studio', async () => {
  const byId = suite({ target: 'late', cases: [{ input: 'Hello', expected: 'Hi' }] })
  const { client, runtime } = await serve([], { evals: [byId] })
  expect(await client.getEval({ evalId })).toMatchObject({ target: { kind: 'agent', id: 'late' } })
  await expect(client.runEval({ evalId })).rejects.toThrow('There is no agent "late"')
  runtime.addAgent(builder('Hi', 'late').build())
  expect((await client.runEval({ evalId })).result.results).toMatchObject([{ outcome: 'pass' }])
  await expect(runEvalSuite(byId)).rejects.toThrow('only Studio can look up')
})
