import { AgentBuilder, createTool, toAgent } from '@greenroom/agent-core'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { chat, chatEnd, chunk, gemini, messages, responses, SIGNATURE } from './wire-formats.ts'
import { wireServer } from './wire-server.ts'

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=='
const PDF = Buffer.from('%PDF-1.4 sample').toString('base64')

async function providersOf(version) {
  const { createOpenAI } = await import(`openai-${version}`)
  const { createAnthropic } = await import(`anthropic-${version}`)
  const { createGoogleGenerativeAI } = await import(`google-${version}`)
  const { createOpenAICompatible } = await import(`compatible-${version}`)
  const apiKey = 'test-key'
  return [
    {
      name: 'OpenAI responses',
      wire: responses,
      signs: true,
      model: (baseURL) => createOpenAI({ baseURL, apiKey })('gpt-5'),
    },
    {
      name: 'OpenAI chat',
      wire: chat,
      signs: false,
      model: (baseURL) => createOpenAI({ baseURL, apiKey }).chat('gpt-4o'),
    },
    {
      name: 'Anthropic',
      wire: messages,
      signs: true,
      model: (baseURL) => createAnthropic({ baseURL, apiKey })('claude-sonnet-4-5'),
    },
    {
      name: 'Google',
      wire: gemini,
      signs: true,
      model: (baseURL) => createGoogleGenerativeAI({ baseURL, apiKey })('gemini-2.5-pro'),
    },
    {
      name: 'compatible',
      wire: chat,
      signs: true,
      model: (baseURL) => createOpenAICompatible({ name: 'local', baseURL, apiKey })('m'),
    },
  ].map((provider) => ({ ...provider, version }))
}

const providers = [...(await providersOf('v3')), ...(await providersOf('v4'))]

async function setUp(provider, replies, result = ({ x }) => `got ${x}`) {
  const { requests, baseURL } = await wireServer(...replies)
  const execute = vi.fn(result)
  const tools = ['a', 'b'].map((name) =>
    createTool({ name, description: name, input: z.object({ x: z.number() }), execute }),
  )
  const model = provider.model(baseURL)
  expect(model.specificationVersion).toBe(provider.version)
  const agent = new AgentBuilder('agent', model)
    .instructions('Be brief.')
    .providerOptions({ openai: { store: false } })
    .tools(tools)
    .build()
  return { agent, requests, execute }
}

async function collect(stream) {
  const events = []
  for await (const event of stream) events.push(event)
  return events
}

describe.each(providers)('$name, $version', (provider) => {
  const { wire } = provider

  test('streams text and counts cached tokens once', async () => {
    const { agent, requests } = await setUp(provider, [wire.text(['Hel', 'lo'])])
    const events = await collect(agent.prompt('Hi').stream())
    expect(events.filter(({ type }) => type === 'text_delta').map(({ delta }) => delta)).toEqual([
      'Hel',
      'lo',
    ])
    expect(events.at(-1)).toMatchObject({
      type: 'final',
      output: 'Hello',
      usage: { inputTokens: 10, cachedInputTokens: 4, outputTokens: 5, totalTokens: 15 },
    })
    expect(JSON.stringify(requests[0])).toContain('Be brief.')
  })

  test('runs a call whatever the stop label, and hands its signature back, also from stored history', async () => {
    const { agent, requests, execute } = await setUp(provider, [
      wire.call('a', '{"x":7}'),
      wire.text(['Done']),
      wire.text(['Again']),
    ])
    const { output, messages } = await agent.prompt('Go').send()
    await agent
      .prompt('More')
      .withHistory(JSON.parse(JSON.stringify(messages)))
      .send()
    expect(output).toBe('Done')
    expect(execute).toHaveBeenCalledTimes(1)
    for (const request of requests.slice(1)) {
      expect(JSON.stringify(request)).toContain('got 7')
      expect(JSON.stringify(request).includes(SIGNATURE)).toBe(provider.signs)
    }
  })

  test('serves an AI SDK agent: files, a signature across an approval, and a stream that is cut off', async () => {
    const { ToolLoopAgent, tool } = await import(`ai-${provider.version}`)
    const { requests, baseURL } = await wireServer(
      wire.call('a', '{"x":7}'),
      wire.text(['Done']),
      wire.cut(['Par']),
    )
    const a = tool({
      inputSchema: z.object({ x: z.number() }),
      needsApproval: true,
      execute: ({ x }) => `got ${x}`,
    })
    const settings = {
      model: provider.model(baseURL),
      tools: { a },
      providerOptions: { openai: { store: false } },
    }
    const agent = toAgent(new ToolLoopAgent(settings))
    const content = [{ type: 'image', source: { type: 'base64', data: PIXEL, mediaType: 'image/png' } }]
    const { output, usage } = await agent
      .prompt({ role: 'user', content })
      .approvals(() => true)
      .send()
    expect([output, usage.cachedInputTokens]).toEqual(['Done', 8])
    const sent = JSON.stringify(requests[1])
    expect([PIXEL, 'got 7', SIGNATURE].map((text) => sent.includes(text))).toEqual([
      true,
      true,
      provider.signs,
    ])
    await expect(agent.prompt('More').send()).rejects.toThrow()
  })

  test('sends images and documents', async () => {
    const { agent, requests } = await setUp(provider, [wire.text(['Seen'])])
    const content = [
      { type: 'image', source: { type: 'base64', data: PIXEL, mediaType: 'image/png' } },
      { type: 'image', source: { type: 'url', url: 'https://example.com/a.png' } },
      {
        type: 'document',
        source: { type: 'base64', data: PDF, mediaType: 'application/pdf', filename: 'a.pdf' },
      },
      {
        type: 'document',
        source: { type: 'base64', data: Buffer.from('naïve,1').toString('base64'), mediaType: 'text/csv' },
      },
    ]
    await agent.prompt({ role: 'user', content }).send()
    for (const sent of [PIXEL, 'https://example.com/a.png', PDF, 'naïve,1'])
      expect(JSON.stringify(requests[0])).toContain(sent)
  })

  test('sends an image that a tool returned', async () => {
    const image = () => [{ type: 'image', data: PIXEL, mediaType: 'image/png' }]
    const { agent, requests } = await setUp(provider, [wire.call('a', '{"x":1}'), wire.text(['Seen'])], image)
    await agent.prompt('Go').send()
    expect(JSON.stringify(requests[1])).toContain(PIXEL)
  })

  test('fails on a stream that is cut off, keeps its text and does not try again', async () => {
    const { agent, requests } = await setUp(provider, [wire.cut(['Par', 'tial']), wire.text(['No'])])
    const events = await collect(agent.prompt('Hi').stream())
    expect(events.filter(({ type }) => type === 'error' || type === 'final')).toMatchObject([
      { type: 'error' },
    ])
    expect(events.find(({ type }) => type === 'turn_end')).toMatchObject({
      partial: true,
      response: { choice: [{ text: 'Partial' }] },
    })
    expect(requests).toHaveLength(1)
  })

  test('tries again after a 429 or a 503, and not after a 401', async () => {
    const busy = await setUp(provider, [
      { status: 429, headers: { 'retry-after': '0' } },
      { status: 503 },
      wire.text(['OK']),
    ])
    expect((await busy.agent.prompt('Hi').send()).output).toBe('OK')
    const refused = await setUp(provider, [{ status: 401 }, wire.text(['No'])])
    const events = await collect(refused.agent.prompt('Hi').stream())
    expect(events.at(-1)).toMatchObject({ type: 'error', error: { message: 'Refused' } })
    expect(JSON.stringify(events)).not.toContain('test-key')
    expect(refused.requests).toHaveLength(1)
  })
})

describe.each(providers.filter(({ wire }) => wire === chat))(
  'chat endpoints that misbehave: $name, $version',
  (provider) => {
    const call = (index, id, name, args) =>
      chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: args } }] })
    const more = (index, args) => chunk({ tool_calls: [{ index, function: { arguments: args } }] })
    // OpenAI's own API always sends an index, and its package insists on one.
    const indexes = provider.name === 'compatible' ? [undefined, 0] : [0]

    test.each(indexes)('keeps two calls apart when both have index %s', async (index) => {
      const calls = [
        call(index, 'one', 'a', '{"x":1}'),
        call(index, 'two', 'b', '{"x"'),
        more(index, ':2}'),
        chatEnd('tool_calls'),
      ]
      const { agent, execute } = await setUp(provider, [calls, chat.text(['Done'])])
      await agent.prompt('Go').send()
      expect(execute.mock.calls.map(([args]) => args)).toEqual([{ x: 1 }, { x: 2 }])
    })

    test('puts an object and an error into history for broken arguments', async () => {
      const { agent, execute, requests } = await setUp(provider, [
        [call(0, 'one', 'a', '{"city":"Os'), chatEnd('tool_calls')],
        chat.text(['Sorry']),
      ])
      await agent.prompt('Go').send()
      expect(execute).not.toHaveBeenCalled()
      expect(requests[1].messages.slice(-2)).toMatchObject([
        { tool_calls: [{ id: 'one', function: { arguments: '{}' } }] },
        { tool_call_id: 'one', content: expect.stringContaining('not a valid JSON object') },
      ])
    })

    test.each([
      ['ends early', []],
      ['holds an error', [{ error: { message: 'Overloaded', type: 'server_error' } }]],
    ])('runs no call of a stream that %s', async (_, tail) => {
      const { agent, execute } = await setUp(provider, [
        [...chat.cut(['One']), call(0, 'one', 'a', '{"x":1}'), ...tail],
      ])
      await expect(agent.prompt('Go').send()).rejects.toThrow(tail.length ? 'Overloaded' : /ended|finish/)
      expect(execute).not.toHaveBeenCalled()
    })
  },
)
