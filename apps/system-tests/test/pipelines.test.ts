import { PipelineBuilder } from '@greenroom/agent-core'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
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
  until,
  watch,
} from './harness.ts'

const pipelineId = 'pipeline'
const text = () => new PipelineBuilder(z.string())
const upper = text()
  .step((value) => value.toUpperCase())
  .build()
const failingOnce = (then) => vi.fn(then).mockRejectedValueOnce(new Error('Not yet'))

async function begin(client, input = 'go') {
  const stream = await client.runPipeline({ pipelineId, input, stream: true })
  return { runId: stream.runId, ...watch(stream) }
}

describe.each(databases)('on %s', { timeout: 60_000 }, (_, database) => {
  test('runs, lists and replays', async () => {
    const { client, post } = await serve([upper, { id: pipelineId, pipeline: upper, name: 'Other' }], {
      open: database(),
    })
    expect((await client.listPipelines({})).pipelines).toMatchObject([
      { id: 'pipeline', stageCount: 1, edgeCount: 2 },
      { id: 'pipeline-2', name: 'Other' },
    ])
    const { runId, output } = await client.runPipeline({ pipelineId, input: 'a\0', metadata: { a: 1, b: 1 } })
    expect(output).toBe('A\0')
    await client.replayPipelineRun({ pipelineId, runId, metadata: { b: 2 } })
    expect((await post('/pipelines/pipeline/runs', { input: 1 })).status).toBe(400)
    expect((await post(`/pipelines/pipeline-2/runs/${runId}/replay`, {})).status).toBe(404)
    expect((await client.listPipelineRuns({ pipelineId })).runs).toMatchObject([
      { status: 'success', input: 'a\0', output: 'A\0', metadata: { a: 1, b: 2, replayOf: runId } },
      { runId },
    ])
    expect((await client.listPipelineLogs({ pipelineId, limit: 5 })).logs.map(({ event }) => event)).toEqual([
      'pipeline.run_received',
      'pipeline.run_started',
      'step.started',
      'step.completed',
      'pipeline.run_completed',
    ])
  })

  test('pages the log with no gap or repeat while two servers write to it', async () => {
    const open = database()
    const pipeline = text().step(String).prompt(builder('Hi').build()).build()
    const clients = [(await serve([pipeline], { open })).client, (await serve([pipeline], { open })).client]
    const runs = await Promise.all(countTo(12).map((n) => begin(clients[n % 2])))
    const logs = []
    await until(async () => {
      logs.push(
        ...(await clients[0].listPipelineLogs({ pipelineId, limit: 5, after: logs.at(-1)?.sequence })).logs,
      )
      return logs.length >= 12 * 7
    })
    expect(logs.map(({ sequence }) => sequence)).toEqual(countTo(12 * 7, 0))
    for (const { runId, done } of runs) {
      const stored = logs.filter((log) => log.runId === runId).slice(1)
      for (const events of [await done, await collect(clients[0].followRun({ runId }))]) {
        expect(events.flatMap(({ log }) => log ?? [])).toEqual(stored)
        expect(events.at(-1)).toMatchObject({ type: 'pipeline_final', runId, output: 'Hi' })
      }
    }
  })

  test('continues from the stage that failed, in a new process, with values that are not JSON', async () => {
    const open = database()
    const first = vi.fn(() => new Map([['at', new Date(5)]]))
    const pipeline = text()
      .step(first)
      .step(failingOnce((map, { attempt }) => [map.get('at').getTime(), attempt]))
      .build()
    const before = await serve([pipeline], { open })
    const { runId, done } = await begin(before.client)
    expect((await done).at(-1)).toMatchObject({ type: 'error', error: { message: 'Not yet' } })
    await before.close()
    const { client } = await serve([pipeline], { open })
    await client.resumeRun({ runId })
    expect((await reaches(client, runId, 'completed')).output).toEqual([5, 2])
    expect(first).toHaveBeenCalledOnce()
  })

  test('keeps an approval in a branch through a shutdown, and traces the agent under its stage', async () => {
    const open = database()
    const send = spyTool('send', { approval: true })
    const asking = text()
      .prompt(
        builder(calling({ name: 'send' }))
          .tool(send)
          .build(),
        { name: 'Ask' },
      )
      .build()
    const slow = vi.fn(() => 'late').mockImplementationOnce(never)
    const pipeline = text().parallel({ asking, slow }).build()
    const before = await serve([pipeline], { open })
    const { runId } = await begin(before.client)
    const { id: approvalId } = await until(async () => (await before.client.listApprovals({})).approvals[0])
    expect((await before.post(`/pipelines/pipeline/runs/${runId}/replay`, {})).status).toBe(409)
    await before.close()
    const { client } = await serve([pipeline], { open })
    await client.decideApproval({ approvalId, approved: true })
    const { output, traceId } = await reaches(client, runId, 'completed')
    expect(output).toEqual({ asking: 'send ran', slow: 'late' })
    expect(send.spy).toHaveBeenCalledOnce()
    const { observations } = await client.getTrace({ traceId })
    const stage = observations.find(({ name }) => name === 'Ask')
    expect(stage).toMatchObject({ input: 'go', output: 'send ran', status: 'success' })
    expect(observations.find(({ kind }) => kind === 'agent').parentObservationId).toBe(stage.id)
  })

  test('the bundled stores take records and lines from elsewhere', async () => {
    const { client, stores } = await serve([upper], { open: database() })
    const saved = {
      runId: 'old',
      pipelineId,
      input: 'x',
      status: 'running',
      startedAt: new Date(0).toISOString(),
    }
    await stores.pipelineRuns.savePipelineRun(saved)
    const ended = { ...saved, status: 'success', output: 'X', durationMs: 7 }
    expect(await stores.pipelineRuns.savePipelineRun(ended)).toMatchObject(ended)
    const line = await stores.pipelineLogs.appendPipelineLog({
      pipelineId,
      level: 'info',
      category: 'api',
      event: 'deploy',
      message: 'v2',
    })
    expect((await client.listPipelineLogs({ pipelineId, after: line.sequence - 1 })).logs).toEqual([line])
    expect((await client.replayPipelineRun({ pipelineId, runId: 'old' })).output).toBe('X')
  })
})

describe('at the edges', { timeout: 60_000 }, () => {
  test('an interrupted run goes on, unless its finished stages have moved', async () => {
    const open = databases[0][1]()
    const last = vi.fn((value) => `${value}!`).mockImplementationOnce(never)
    const start = text().step((value) => `${value}1`)
    const before = await serve([start.step(last).build()], { open })
    const { runId } = await begin(before.client)
    await until(() => last.mock.calls.length)
    await before.close()
    const changed = await serve(
      [
        text()
          .step((value) => `${value}0`)
          .step((value) => `${value}1`)
          .step(last)
          .build(),
      ],
      { open },
    )
    await expect(changed.client.resumeRun({ runId })).rejects.toThrow('The pipeline has changed')
    const { client } = await serve([start.step(last).build()], { open })
    await client.resumeRun({ runId })
    expect((await reaches(client, runId, 'completed')).output).toBe('go1!')
  })

  test('an output that is not JSON is an error that says where', async () => {
    const { client } = await serve([
      text()
        .step(() => ({ totals: [1n] }))
        .build(),
    ])
    await expect(client.runPipeline({ pipelineId, input: '' })).rejects.toThrow(
      'is not JSON: totals.0 is a bigint',
    )
  })

  test("a user's own store gives history and replay, and its failures surface", async () => {
    const records = new Map([
      [
        'old',
        { runId: 'old', pipelineId, status: 'error', input: 'old', startedAt: new Date(0).toISOString() },
      ],
    ])
    const pipelineRuns = {
      savePipelineRun: vi.fn((record) => records.set(record.runId, record) && record),
      getPipelineRun: ({ runId }) => records.get(runId),
      listPipelineRuns: ({ limit }) => [...records.values()].reverse().slice(0, limit),
    }
    const { client } = await serve([upper], { pipelineRuns })
    const { runId } = await client.replayPipelineRun({ pipelineId, runId: 'old' })
    expect(pipelineRuns.savePipelineRun.mock.calls.map(([{ status }]) => status)).toEqual([
      'running',
      'success',
    ])
    expect((await client.listPipelineRuns({ pipelineId })).runs).toMatchObject([
      { runId, output: 'OLD' },
      { runId: 'old' },
    ])

    pipelineRuns.savePipelineRun.mockRejectedValueOnce(new Error('Disk full'))
    await expect(client.runPipeline({ pipelineId, input: 'a' })).rejects.toThrow('Disk full')
    pipelineRuns.savePipelineRun
      .mockImplementationOnce((record) => records.set(record.runId, record))
      .mockRejectedValueOnce(new Error('Gone'))
      .mockRejectedValueOnce(new Error('Gone'))
    await expect(client.runPipeline({ pipelineId, input: 'b' })).rejects.toThrow('Gone')
    expect((await client.listPipelineRuns({ pipelineId, limit: 1 })).runs).toMatchObject([
      { status: 'success', output: 'B' },
    ])
  })
})
