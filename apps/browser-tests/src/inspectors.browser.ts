import { fileURLToPath } from 'node:url'
import { AgentBuilder, createKeywordIndex, createTool, createToolIndex, mcp } from '@greenroom/agent-core'
import { type Script, scriptedModel } from '@greenroom/agent-core/testing'
import { createSqliteStores } from '@greenroom/studio-stores'
import type { Page } from 'playwright-core'
import { expect, test, vi } from 'vitest'
import { startStudio } from './harness/studio.ts'

const MARKUP = '<img src=x onerror=alert(1)>'
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

const builder = (id: string, script: Script = 'Hello') => new AgentBuilder(id, scriptedModel(script))
const tool = (name: string, options: object = {}) =>
  createTool({
    name,
    description: name,
    input: { type: 'object', properties: {} },
    execute: () => `${name} ran`,
    ...options,
  })
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor()

test('the tool form leaves out what was not touched, keeps what is falsy, and falls back to JSON', async () => {
  const execute = vi.fn((_args: unknown, _call: { context?: unknown }) => 'Done')
  const properties = {
    count: { type: 'number' },
    urgent: { type: 'boolean' },
    note: { type: 'string' },
    tags: { type: 'array', items: { type: 'string' } },
  }
  const either = { anyOf: ['a', 'b'].map((key) => ({ type: 'object', required: [key] })) }
  const tools = [
    tool('order', { input: { type: 'object', properties }, execute }),
    tool('pick', { input: either, execute }),
  ]
  const { open } = await startStudio([builder('shop').tools(tools).build()])
  const page = await open('/tools?agent=shop&tool=order')
  async function run() {
    execute.mockClear()
    await press(page, 'Run')
    await vi.waitUntil(() => execute.mock.lastCall, 20_000)
    await page.getByRole('region', { name: 'Result' }).getByText('Done').waitFor()
    return execute.mock.lastCall
  }
  expect((await run())?.[0]).toEqual({})

  await page.getByLabel('count', { exact: true }).fill('0')
  await page.getByLabel('urgent', { exact: true }).selectOption('false')
  for (const text of ['x', '']) await page.getByLabel('note', { exact: true }).fill(text)
  await page.getByText('Context', { exact: true }).click()
  await page.getByRole('textbox', { name: 'Context' }).fill('{"userId": "ann"}')
  expect(await run()).toMatchObject([{ count: 0, urgent: false, note: '' }, { context: { userId: 'ann' } }])

  await page.getByRole('link', { name: /^pick/ }).click()
  await page.getByRole('heading', { name: 'pick' }).waitFor()
  await page.getByRole('region', { name: 'Run' }).getByRole('textbox').fill('{"b": 1}')
  expect((await run())?.[0]).toEqual({ b: 1 })
})

test('a gated tool runs only after a confirmation', async () => {
  const execute = vi.fn(() => [{ type: 'image', data: PIXEL, mediaType: 'image/png' }])
  const gated = tool('pay', { description: MARKUP, approval: { reason: 'It moves money.' }, execute })
  const { open } = await startStudio([
    builder('shop')
      .dynamicTools(createToolIndex([gated]))
      .build(),
  ])
  const page = await open('/tools')
  await sees(page, MARKUP)
  await press(page, 'Run')
  await page.getByRole('dialog').getByText('It moves money.').waitFor()
  await press(page, 'Cancel')
  await press(page, 'Run')
  expect(execute).not.toHaveBeenCalled()
  await press(page, 'Approve and run')
  await page.getByRole('img', { name: 'result' }).waitFor()
  expect(execute).toHaveBeenCalledOnce()
  await page.getByRole('link', { name: 'Trace', exact: true }).click()
  await page.waitForURL(/tracing/)
})

test('a trace of 2,000 calls, one with a 5 MB result, is drawn in part and loads that only when asked', async () => {
  const calls = Array.from({ length: 2000 }, (_, index) => ({ name: index ? 'small' : 'huge' }))
  const huge = tool('huge', { execute: () => `data:application/pdf;base64,${'A'.repeat(5_000_000)}` })
  const agent = builder('busy', [{ calls }, 'Done'])
    .tools([huge, tool('small')])
    .toolConcurrency(200)
    .build()
  const { open, client } = await startStudio([agent])
  const { traceId } = (await client.runAgent({ agentId: 'busy', message: 'Go' })).trace
  for (const answer of [await client.getTrace({ traceId, include: 'tree' }), await client.listTraces()])
    expect(JSON.stringify(answer)).not.toContain('AAAAAAAA')
  const page = await open(`/tracing/${traceId}`)
  await page.getByText('huge', { exact: true }).first().click()
  await page.getByRole('button', { name: 'Download' }).last().waitFor()
  await sees(page, 'Clipped')
  expect(await page.getByText('small', { exact: true }).count()).toBeLessThan(200)
  expect((await page.locator('body').innerText()).length).toBeLessThan(200_000)
})

test('the MCP page says why a server is down, and leads to the tools of one that is up', async () => {
  const script = new URL('../../../packages/agent-core/test/fixtures/mcp-server.mjs', import.meta.url)
  const servers = [
    mcp.stdio({ name: 'up', command: process.execPath, args: [fileURLToPath(script), 'stdio', 'up'] }),
    mcp.stdio({ name: 'down', command: 'no-such-mcp-command' }),
  ]
  const { open } = await startStudio([builder('agent').mcp(servers).build()])
  const page = await open('/mcps')
  await page.getByRole('region', { name: 'down' }).getByText('ENOENT').waitFor()
  await page.getByRole('link', { name: 'whoami' }).click()
  await press(page, 'Run')
  await sees(page, 'up whoami')
})

test('knowledge can be tried, browsed and followed to a trace', async () => {
  const index = createKeywordIndex([
    { id: 'refunds', text: `Refunds take five days. ${MARKUP}` },
    { id: 'bags', text: 'Lost bags are traced.' },
  ])
  const agent = builder('support')
    .instructions('Be brief.')
    .dynamicContext(index, { label: 'Policies' })
    .build()
  const { open, client } = await startStudio([agent])
  const page = await open('/agents')
  await page.getByRole('link', { name: /^support/ }).click()
  await sees(page, 'Be brief.')
  await page.getByRole('link', { name: /^Policies/ }).click()
  await sees(page, 'Lost bags')

  await page.getByRole('tab', { name: 'Try a prompt' }).click()
  await page.getByRole('textbox', { name: 'Prompt' }).fill('my refund')
  await press(page, 'Retrieve')
  await sees(page, MARKUP)
  await page.reload()
  await sees(page, /^1 result in/)

  await page.getByRole('tab', { name: 'Retrieval log' }).click()
  await sees(page, 'No runs yet')
  const { trace } = await client.runAgent({ agentId: 'support', message: 'Where is my bag?' })
  await page.getByRole('link', { name: /Where is my bag.*Lost bags/ }).click()
  await page.waitForURL(new RegExp(trace.traceId))
})

test('memory is browsed by user, and it and the status follow new runs', async () => {
  const stores = createSqliteStores({ path: ':memory:' })
  const agents = [
    builder('support').memory(stores.memory).build(),
    builder('broken', { error: new Error('Down') }).build(),
  ]
  const { open, client } = await startStudio(agents, { stores })
  const page = await open('/memory')
  await sees(page, 'Nothing is remembered yet')
  for (const userId of ['ann', 'bob']) {
    const { id: sessionId } = await client.createSession({ agentId: 'support', metadata: { userId } })
    await client.runAgent({ agentId: 'support', sessionId, message: `I am ${userId}` })
  }
  await page.getByRole('tab', { name: 'Users 2' }).click()
  await page.getByRole('link', { name: /^ann/ }).click()
  await page.getByRole('log').getByText('I am ann').waitFor()
  await page.getByRole('tab', { name: 'Conversations 1' }).waitFor()

  await page.getByRole('link', { name: 'Status' }).click()
  await sees(page, '2 · none failed')
  await sees(page, 'No agent has an MCP server.')
  await expect(client.runAgent({ agentId: 'broken', message: 'Hi' })).rejects.toThrow('Down')
  await sees(page, '3 · 1 failed')
})

test('the Playground runs the model that was picked', async () => {
  const createCompletionModel = (id: string) => scriptedModel(`I am ${id}`)
  const providers = [{ id: 'p', models: [{ id: 'small' }, { id: 'large' }], createCompletionModel }]
  const { open } = await startStudio([builder('support').build()], {
    models: { providers, default: 'p:small' },
  })
  const page = await open('/playground')
  await page.getByLabel('Model', { exact: true }).selectOption('p:large')
  await page.getByRole('textbox').fill('Who are you?')
  await page.keyboard.press('Enter')
  await sees(page, 'I am large')
  await page.reload()
  expect(await page.getByLabel('Model', { exact: true }).inputValue()).toBe('p:large')
})
