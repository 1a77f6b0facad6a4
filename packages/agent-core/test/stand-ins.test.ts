import { expect, test, vi } from 'vitest'
import { Journal, runAgent } from '../src/engine.ts'
import { Agent } from '../src/index.ts'
import { builder, spyTool } from './helpers.ts'

const configured = (from, changes) => new Agent({ ...from.build().config, ...changes })
const user = (text) => ({ role: 'user', content: [{ type: 'text', text }] })

test('forRun chooses the agent of each run', async () => {
  const forRun = vi.fn(async ({ options }) => builder(options.metadata.answer).build())
  const agent = configured(builder('Own'), { forRun })
  for (const answer of ['One', 'Two']) {
    const { output, runId } = await agent.prompt('Go').withMetadata({ answer }).send()
    expect([output, runId]).toEqual([answer, forRun.mock.lastCall[0].runId])
  }
})

test('the model reads the opening, which is no part of the thread', async () => {
  const echo = builder(({ messages }) => messages.map(({ text }) => text).join('+'))
  const { output, messages } = await configured(echo, { opening: [user('First')] })
    .prompt('Go')
    .send()
  expect([output, messages.length]).toEqual(['First+Go', 2])
})

test("a setup's key starts with its owner", async () => {
  const keepSetup = vi.fn()
  for (const setupOwner of [undefined, 'session']) {
    const { root } = new Journal('run', { record() {}, stream() {}, keepSetup })
    const input = { start: { message: user('Go') }, signal: new AbortController().signal }
    await runAgent(configured(builder('Hi'), { setupOwner }), root, input)
  }
  const [[shared], [owned]] = keepSetup.mock.calls
  expect(owned).toBe(`session.${shared}`)
})

test('a final tool ends the run, whose output is what the model last said', async () => {
  const script = vi.fn(() => ({ text: 'Goodbye', calls: [{ name: 'hang_up' }] }))
  const tool = Object.assign(spyTool('hang_up'), { final: true })
  expect((await builder(script).tool(tool).build().prompt('Go').send()).output).toBe('Goodbye')
  expect([script.mock.calls.length, tool.spy.mock.calls.length]).toEqual([1, 1])
})
