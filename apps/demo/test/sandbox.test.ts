import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Agent } from '@greenroom/agent-core'
import { afterEach, expect, it, onTestFinished, vi } from 'vitest'
import type { DemoContext } from '../src/feature.ts'
import sandbox from '../src/features/sandbox.ts'
import { chooseModels } from '../src/model.ts'

const start = async () => sandbox((await chooseModels({})) as DemoContext)

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

it('goes on without the coding agent when Docker is not there, and says why', async () => {
  vi.stubEnv('DOCKER_HOST', `unix://${join(tmpdir(), `greenroom-absent-${process.pid}.sock`)}`)
  vi.stubEnv('SANDBOX_IMAGE', '')
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  expect(await start()).toEqual({})
  expect(log).toHaveBeenCalledWith(expect.stringContaining('Start Docker'))
})

// .ci/docker.sh sets both.
it.runIf(process.env.DOCKER_HOST && process.env.SANDBOX_IMAGE)(
  'charts the flight data and serves the chart',
  async () => {
    const { targets, close } = await start()
    onTestFinished(() => close?.())
    const [{ agent }] = targets as [{ agent: Agent }]
    expect((await agent.prompt('Chart the delays').send()).output).toContain('| LAS | 15.2 |')

    const { output } = await agent
      .prompt('Serve it')
      .approvals(() => true)
      .send()
    const response = await fetch(/<(.+)>/.exec(output)?.[1] ?? '')
    expect(await response.text()).toContain('>LAS<')
  },
)
