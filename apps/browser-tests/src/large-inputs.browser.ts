import { AgentBuilder, createTool, PipelineBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import type { Message } from '@greenroom/studio-types'
import type { Page } from 'playwright-core'
import { afterAll, describe, it } from 'vitest'
import { say } from './harness/chat.ts'
import { startStudio, type TestStudio } from './harness/studio.ts'

type Step = (page: Page, round: number) => Promise<unknown>

const ROUNDS = 3
const model = scriptedModel(({ prompt }) => `Answer to ${prompt}`)
const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index))
const toolOf = (name: string, result: unknown = 'Done') =>
  createTool({ name, description: `Does ${name}`, input: { type: 'object' }, execute: () => result })
const medians: Record<string, number> = {}

/** Resolves on the frame after the one in which the page has the text. */
async function shown(page: Page, text: string): Promise<void> {
  await page.waitForFunction((wanted) => document.body.textContent?.includes(wanted), text, {
    timeout: 120_000,
  })
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
}

/** Times a fresh load of an address until it shows `text`, and then each further step. */
async function time(
  studio: TestStudio,
  name: string,
  path: string,
  text: string,
  steps: Record<string, Step> = {},
) {
  const page = await studio.open(path)
  await shown(page, text)
  const load = () => page.goto(studio.url + path).then(() => shown(page, text))
  const samples: Record<string, number[]> = {}
  for (let round = 0; round < ROUNDS; round++) {
    for (const [step, perform] of Object.entries<Step>({ load, ...steps })) {
      const start = performance.now()
      await perform(page, round)
      samples[step] = [...(samples[step] ?? []), performance.now() - start]
    }
  }
  await page.goto('about:blank')
  for (const [step, list] of Object.entries(samples))
    medians[`${name}: ${step}`] = Math.round(list.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0)
}

// Prints milliseconds and judges none of them: TIMING=1 pnpm test:browser large-inputs
describe.runIf(process.env.TIMING)('large inputs', { timeout: 900_000, retry: 0 }, () => {
  afterAll(() => console.table(medians))

  it.each([10, 10_000])('a session of %i messages', async (size) => {
    const studio = await startStudio([new AgentBuilder('chat', model).build()])
    const { id: sessionId } = await studio.client.createSession({ agentId: 'chat' })
    const messages = times(
      size - 1,
      (index): Message => ({
        role: index % 2 ? 'assistant' : 'user',
        content: [{ type: 'text', text: `Message ${index}. ${'Some **words** here. '.repeat(10)}` }],
      }),
    )
    await studio.client.runAgent({ agentId: 'chat', sessionId, messages })
    await time(studio, `${size} messages`, `/playground/${sessionId}`, `Answer to Message ${size - 2}.`, {
      answer: (page, round) =>
        say(page, `round ${round}`).then(() => shown(page, `Answer to round ${round}`)),
    })
  })

  it('a trace of 2,000 spans', async () => {
    const calls = times(2000, () => ({ name: 'look' }))
    const agent = new AgentBuilder('wide', scriptedModel([{ calls }, 'All done']))
      .tool(toolOf('look'))
      .build()
    const studio = await startStudio([agent])
    const { runId } = await studio.client.runAgent({ agentId: 'wide', message: 'Go' })
    const { traces } = await studio.client.listTraces()
    await time(studio, '2,000 spans', `/tracing/${traces[0]?.id}`, 'look')
    await time(studio, '2,000 calls', `/runs/${runId}`, 'All done')
  })

  it('500 tools', async () => {
    const tools = times(500, (index) => toolOf(`tool_${index}`))
    const studio = await startStudio([new AgentBuilder('many', model).tools(tools).build()])
    await time(studio, '500 tools', '/tools', 'Does tool_1')
    await time(studio, '500 tools, their agent', '/agents/many', 'tool_1')
  })

  it('a tool result of 5 MB', async () => {
    const rows = times(50_000, (id) => ({ id, note: 'A row of the big result. '.repeat(3) }))
    const script = scriptedModel([{ calls: [{ name: 'dump' }] }, 'All done'])
    const studio = await startStudio([new AgentBuilder('big', script).tool(toolOf('dump', rows)).build()])
    const { runId } = await studio.client.runAgent({ agentId: 'big', message: 'Go' })
    await time(studio, '5 MB result', `/runs/${runId}`, 'All done', {
      unfold: (page) =>
        page
          .getByText('dump')
          .click()
          .then(() => shown(page, 'Clipped')),
    })
  })

  it('a graph of 200 nodes', async () => {
    let builder = new PipelineBuilder((count: number) => count, { id: 'long' })
    for (let index = 0; index < 200; index++)
      builder = builder.step((count) => count + 1, { name: `Stage ${index}` })
    const studio = await startStudio([builder.build()])
    const { runId } = await studio.client.runPipeline({ pipelineId: 'long', input: 0 })
    await time(studio, '200 nodes', `/pipelines/long/runs/${runId}`, 'Stage 1')
  })

  it('1,000 agents', async () => {
    const studio = await startStudio(
      times(1000, (index) => new AgentBuilder(`agent-${index}`, model).tool(toolOf(`tool_${index}`)).build()),
    )
    await time(studio, '1,000 agents', '/agents', 'agent-9', {
      'Ctrl-K': (page) => page.keyboard.press('Control+k').then(() => shown(page, 'New chat with agent-1')),
    })
    await time(studio, '1,000 agents, Tools', '/tools', 'Does tool_1')
    await time(studio, '1,000 agents, Playground', '/playground', 'agent-999')
  })
})
