import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { countTo, databases, reaches, scratchFolder, until } from '../harness.ts'
import { startServer } from './processes.ts'

const pipelineId = 'stages'

test.each(databases)(
  'a pipeline killed inside a stage repeats no finished stage and no tool, on %s',
  { timeout: 120_000 },
  async (_, database) => {
    const stageEffects = join(scratchFolder(), 'effects')
    writeFileSync(stageEffects, '')
    const effects = () => readFileSync(stageEffects, 'utf8').trim().split('\n')
    const settings = { database: database().options, stageEffects, leaseMs: 1000 }
    let server = await startServer(settings)

    const stream = await server.client.runPipeline({ pipelineId, input: 'go', stream: true })
    const { runId } = stream
    async function killAndResume() {
      await server.kill()
      server = await startServer(settings)
      await reaches(server.client, runId, 'interrupted')
      expect(await server.client.getPipelineRun({ pipelineId, runId })).toMatchObject({
        status: 'error',
        runStatus: 'interrupted',
      })
      await server.client.resumeRun({ runId })
    }

    for await (const { type, path } of stream) if (type === 'stage_end' && path.includes('branch')) break
    await until(() => effects().includes('slow 1'))
    await killAndResume()
    await until(() => effects().includes('send'))
    await killAndResume()

    const { output } = await reaches(server.client, runId, 'completed')
    expect(output).toMatch(/"quick": ?1,\s*"slow": ?\[\s*"go"\s*\].*unknown/s)
    expect(effects()).toEqual(['first', 'quick', 'slow 1', 'slow 2', 'send'])
    const { logs } = await server.client.listPipelineLogs({ pipelineId })
    expect(logs.map(({ sequence }) => sequence)).toEqual(countTo(logs.length, 0))
  },
)
