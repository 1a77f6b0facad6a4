import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD, advance, CONFLICT, event, start } from './fixtures.ts'

export function pipelineSuite(open: Open): void {
  it('numbers each pipeline’s log from 0 with no gap, whoever writes', async () => {
    const [first, second] = [open().pipelineLogs, open().pipelineLogs]
    const line = { level: 'info', category: 'api', event: 'note', message: AWKWARD } as const
    await Promise.all(
      [first, second, first, second].map((logs) => logs.appendPipelineLog({ ...line, pipelineId: 'one' })),
    )
    expect(await first.appendPipelineLog({ ...line, pipelineId: 'two' })).toMatchObject({ sequence: 0 })
    expect(await first.listPipelineLogs({ pipelineId: 'one', limit: 2, after: 1 })).toMatchObject([
      { sequence: 2, message: AWKWARD },
      { sequence: 3 },
    ])
  })

  it('counts the stages of a running pipeline, and takes none from a stale owner', async () => {
    const { runs } = open()
    await runs.write(start('run', { kind: 'pipeline' }))
    const stage = { path: '/add', node: { id: 'add', kind: 'step', label: 'Add' } } as const
    const events = [
      event('run', 2, { type: 'stage_end', ...stage, status: 'completed', durationMs: 1 }),
      event('run', 3, { type: 'stage_start', ...stage, attempt: 1 }),
    ]
    const write = advance('run', { kind: 'pipeline', lastSeq: 3, spanCount: 1 }, { events })
    await expect(runs.write({ ...write, fence: 1 })).rejects.toMatchObject(CONFLICT)
    await runs.write(write)
    expect([await runs.get('run'), ...(await runs.list({ limit: 9 })).items]).toEqual([write.run, write.run])
  })

  it('saves a run, and finds it only under its own pipeline', async () => {
    const { pipelineRuns } = open()
    const run = {
      runId: 'run',
      pipelineId: 'one',
      input: { text: AWKWARD },
      startedAt: new Date(0).toISOString(),
    }
    await pipelineRuns.savePipelineRun({ ...run, status: 'running' })
    await pipelineRuns.savePipelineRun({ ...run, status: 'success', output: 2 })
    expect(await pipelineRuns.listPipelineRuns({ pipelineId: 'one', limit: 9 })).toMatchObject([
      { ...run, status: 'success', output: 2 },
    ])
    expect(await pipelineRuns.getPipelineRun({ runId: 'run', pipelineId: 'two' })).toBeUndefined()
  })
}
