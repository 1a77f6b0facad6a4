import { PipelineBuilder } from '@greenroom/agent-core'
import { expect, test } from 'vitest'
import { startStudio } from './harness/studio.ts'

const measure = new PipelineBuilder((name: string) => name, { id: 'measure' })
  .step((name) => name.length, { name: 'Count letters' })
  .build()

const greeting = new PipelineBuilder(
  { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] } as const,
  { id: 'greeting' },
)
  .step(({ name }) => name.trim(), { name: 'Trim' })
  .parallel({ size: measure, loud: (name) => name.toUpperCase() })
  .step(
    ({ size, loud }, { attempt }) => {
      if (attempt === 1) throw new Error('The printer is offline.')
      return `${loud} has ${size} letters`
    },
    { name: 'Print' },
  )
  .build()

test('runs a pipeline from its form, shows its stages, continues it and replays it', async () => {
  const { open, client } = await startStudio([greeting])
  const page = await open('/pipelines')
  await page.getByRole('link', { name: 'greeting' }).click()
  await page.getByRole('textbox', { name: 'name' }).fill('Ada')
  await page.getByRole('button', { name: 'Run', exact: true }).click()

  const stage = page.getByRole('region', { name: 'Stage' })
  await page.getByRole('link', { name: 'Print', exact: true }).click()
  await stage.getByText('The printer is offline.').waitFor()
  await page.getByRole('button', { name: 'Resume' }).click()
  await stage.getByText('ADA has 3 letters').waitFor()
  await page.getByRole('button', { name: 'Count letters' }).click()
  await stage.getByText('Ada', { exact: true }).waitFor()

  const log = page.getByRole('region', { name: 'Log' })
  await page.getByRole('tab', { name: 'Log' }).click()
  await log.getByText('Run started').waitFor()

  await page.getByRole('button', { name: 'Replay' }).click()
  await page.getByRole('link', { name: 'An earlier run' }).waitFor()
  expect((await client.listPipelineRuns({ pipelineId: 'greeting' })).runs).toHaveLength(2)
  await page.getByRole('link', { name: 'greeting', exact: true }).click()
  await page.getByRole('tab', { name: 'Log' }).click()
  await log.getByRole('link', { name: 'Run received' }).first().waitFor()
})
