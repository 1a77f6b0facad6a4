import { expect, it } from 'vitest'
import type { Open } from './databases.ts'
import { AWKWARD } from './fixtures.ts'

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
