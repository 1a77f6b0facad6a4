import { readFile } from 'node:fs/promises'
import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { expect, it } from 'vitest'
import { press } from './harness/chat.ts'
import { startStudio } from './harness/studio.ts'

const agentId = 'support'
const toolOf = (name: string, execute: () => unknown) =>
  createTool({ name, description: name, input: { type: 'object' }, execute })

it('grows while the run goes on, and shows the request and response of a model call', async () => {
  let finish = (_: string) => {}
  const lookup = toolOf('lookup', () => new Promise((resolve) => (finish = resolve)))
  const model = scriptedModel([
    { calls: [{ name: 'lookup' }] },
    { text: 'Friday.', usage: { input: 1234, output: 56 } },
  ])
  const studio = await startStudio([
    new AgentBuilder(agentId, model).instructions('Be brief.').tool(lookup).build(),
  ])
  const page = await studio.open('/tracing')
  await page.getByText('No traces yet').waitFor()
  await studio.client.runAgent({ agentId, message: 'When will it come?', stream: true })
  await page.getByRole('link', { name: /Running When will it come/ }).click()

  const detail = page.getByRole('region', { name: 'Span', exact: true })
  await page.getByRole('treeitem', { name: /lookup/ }).click()
  await detail.getByText('Running').waitFor()
  finish('In transit')
  await detail.getByText('In transit').waitFor()
  await expect.poll(() => page.getByRole('treeitem').count()).toBe(4)

  await page.keyboard.press('ArrowDown')
  await detail.getByRole('region', { name: 'Response' }).getByText('Friday.').waitFor()
  await page.reload()
  await expect
    .poll(() => detail.innerText())
    .toMatch(/First token.*1,234.*56.*Friday\..*Be brief\..*When will it come\?.*In transit/s)
})

it('finds a failed run, and opens its trace at the span that failed', async () => {
  const model = scriptedModel(({ prompt }) =>
    prompt === 'Fine' ? 'Good.' : { text: 'Hm', error: new Error('Overloaded.') },
  )
  const { client, open } = await startStudio([new AgentBuilder(agentId, model).build()])
  await client.runAgent({ agentId, message: 'Fine' })
  await expect(client.runAgent({ agentId, message: 'Break' })).rejects.toThrow()
  const page = await open('/runs')
  const rows = page.getByRole('region', { name: 'Runs' }).getByRole('link')
  await page.getByLabel('Status').selectOption('failed')
  await expect.poll(() => rows.allInnerTexts()).toEqual([expect.stringMatching(/Break\s+Overloaded\./)])
  await rows.click()
  await page.getByRole('link', { name: 'Trace', exact: true }).first().click()
  expect(await page.getByRole('treeitem', { selected: true }).getAttribute('aria-level')).toBe('2')
  expect(await page.getByRole('alert').innerText()).toBe('Overloaded.')
})

it('stays light with 2,000 spans, one of which holds a 5 MB data URL', async () => {
  const image = `data:image/png;base64,${'A'.repeat(5 * 1024 * 1024)}`
  const calls = [...Array.from({ length: 1996 }, () => ({ name: 'ping' })), { name: 'screenshot' }]
  const tools = [toolOf('ping', () => 'pong'), toolOf('screenshot', () => ({ image, caption: 'The basket' }))]
  const { client, open } = await startStudio([
    new AgentBuilder(agentId, scriptedModel([{ calls }, 'Done.'])).tools(tools).toolConcurrency(100).build(),
  ])
  const { trace } = await client.runAgent({ agentId, message: 'Go' })

  const page = await open(`/tracing/${trace.traceId}`)
  await page.getByText('2,000 spans').waitFor()
  await page.getByRole('region', { name: 'Output' }).waitFor()
  expect(await page.getByRole('treeitem').count()).toBeLessThan(80)
  const loaded = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .reduce(
        (sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.decodedBodySize : 0),
        0,
      ),
  )
  expect(loaded).toBeLessThan(2_000_000)

  await page.getByRole('tree').press('End')
  await page.getByRole('region', { name: 'Response' }).waitFor()
  expect((await page.content()).length).toBeLessThan(300_000)
  await page.getByRole('treeitem', { name: /screenshot/ }).click()
  const output = page.getByRole('region', { name: 'Output' })
  await output.getByText('The basket').waitFor()
  expect((await page.content()).length).toBeLessThan(300_000)
  const [download] = await Promise.all([page.waitForEvent('download'), press(output, 'Download')])
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).image === image).toBe(true)
})
