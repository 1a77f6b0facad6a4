import Type from 'typebox'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { AgentBuilder, MaxTurnsError, PromptCancelledError } from '../src/index.ts'
import { defaultRetryPolicy, retryDelay } from '../src/model/retry.ts'
import { scriptedModel } from '../src/testing.ts'
import { builder, calling, collect, never, spyTool } from './helpers.ts'

describe('the loop', () => {
  test('streams events in the documented order', async () => {
    const agent = builder([{ reasoning: 'Hm', calls: [{ name: 'a' }] }, 'Done'])
      .tool(spyTool('a'))
      .build()
    const events = await collect(agent.prompt('Go').stream())
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'run_start turn_start generation_start reasoning_delta tool_call turn_end tool_start tool_result turn_start generation_start text_delta turn_end final',
    )
    expect(events.flatMap(({ seq }) => seq ?? [])).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
  })

  test('answers with this run’s messages and the usage of all its turns', async () => {
    const usage = { input: 3, output: 2 }
    const agent = builder([
      { calls: [{ name: 'a' }], usage },
      { text: 'Done', usage },
    ])
      .tool(spyTool('a'))
      .build()
    const response = await agent
      .prompt('Go')
      .withHistory([{ role: 'system', content: 'Earlier' }])
      .send()
    expect(response).toMatchObject({ output: 'Done', usage: { totalTokens: 10 } })
    expect(response.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant'])
  })

  test('makes at most maxTurns model calls', async () => {
    const script = vi.fn(() => ({ calls: [{ name: 'a' }] }))
    await expect(builder(script).tool(spyTool('a')).build().prompt('Go').maxTurns(3).send()).rejects.toThrow(
      MaxTurnsError,
    )
    expect(script).toHaveBeenCalledTimes(3)
  })

  test('passes settings on, and forces a tool only on the first call', async () => {
    const model = scriptedModel([{ calls: [{ name: 'a' }] }, 'Done'])
    const doStream = vi.spyOn(model, 'doStream')
    await new AgentBuilder('agent', model)
      .instructions('One')
      .instructions('Two')
      .context('Fact', 'facts')
      .temperature(0)
      .maxTokens(9)
      .toolChoice('required')
      .tool(spyTool('a'))
      .build()
      .prompt('Go')
      .send()
    expect(doStream.mock.calls.map(([options]) => options)).toMatchObject([
      { temperature: 0, maxOutputTokens: 9, toolChoice: { type: 'required' } },
      { toolChoice: { type: 'auto' } },
    ])
    expect(doStream.mock.calls[0][0].prompt[0].content).toBe(
      'One\n\nTwo\n\n<document name="facts">\nFact\n</document>',
    )
  })

  test('parses the answer by the output schema', async () => {
    const run = (text) =>
      builder(text)
        .outputSchema(z.object({ n: z.number() }))
        .build()
        .prompt('Go')
        .send()
    expect((await run('{"n":1}')).object).toEqual({ n: 1 })
    await expect(run('{"n":"1"}')).rejects.toThrow(/output schema: n:/)
    await expect(run('one')).rejects.toThrow(/output schema/)
  })

  test('reduces an error to its name, code and message', async () => {
    const error = Object.assign(new Error('Boom'), { code: 'E_BOOM', headers: { authorization: 'secret' } })
    error.self = error
    const events = await collect(builder({ text: 'So far', error }).build().prompt('Go').stream())
    expect(events.filter(({ type }) => type === 'error').map(({ error }) => error)).toEqual([
      { name: 'Error', code: 'E_BOOM', message: 'Boom' },
    ])
  })

  test('ends at once when aborted, even if the model never answers', async () => {
    const controller = new AbortController()
    const script = () => {
      controller.abort(new Error('Enough'))
      return never()
    }
    await expect(builder(script).build().prompt('Go').withSignal(controller.signal).send()).rejects.toThrow(
      'Enough',
    )
  })

  test('cancels the run when its reader leaves', async () => {
    let signal
    const script = (request) => {
      signal = request.signal
      return { text: 'a b c', delayMs: 5 }
    }
    for await (const event of builder(script).build().prompt('Go').stream())
      if (event.type === 'text_delta') break
    expect(signal.aborted).toBe(true)
  })

  test('refuses what is not a model', () => {
    expect(() => new AgentBuilder('agent', 'gpt-5')).toThrow(/AI SDK language model/)
  })
})

describe('retries', () => {
  const limited = (headers) => ({ statusCode: 429, responseHeaders: headers })

  test('waits as long as the provider asks, within reason', () => {
    expect(retryDelay(limited({ 'retry-after': '7' }), 1, defaultRetryPolicy)).toBe(7000)
    expect(retryDelay(limited({ 'retry-after-ms': '250', 'retry-after': '1' }), 1, defaultRetryPolicy)).toBe(
      250,
    )
    expect(retryDelay(limited({ 'retry-after': new Date(0).toUTCString() }), 1, defaultRetryPolicy)).toBe(0)
    expect(retryDelay(limited({ 'retry-after': '3600' }), 1, defaultRetryPolicy)).toBeUndefined()
    expect(retryDelay(limited({}), 3, defaultRetryPolicy)).toBeUndefined()
  })

  test.each([
    ['', 3],
    ['Streamed', 1],
  ])('with %j streamed, a busy model is called %i times', async (text, calls) => {
    const script = vi.fn(() => ({ text, error: Object.assign(new Error('Busy'), { statusCode: 503 }) }))
    await expect(builder(script).retries({ initialDelayMs: 1 }).build().prompt('Go').send()).rejects.toThrow(
      'Busy',
    )
    expect(script).toHaveBeenCalledTimes(calls)
  })
})

describe('tools', () => {
  const outputOf = async (tool, args = {}) =>
    (
      await builder(calling({ name: 'a', args }))
        .tool(tool)
        .build()
        .prompt('Go')
        .send()
    ).output
  const cycle = {}
  cycle.self = cycle

  test.each([
    ['an object', { a: 1 }, '{"a":1}'],
    ['nothing', undefined, 'null'],
    [
      'records that look like parts',
      [{ type: 'text', text: 'x', id: 1 }],
      '[{"type":"text","text":"x","id":1}]',
    ],
    ['an error', { error: new Error('Bad') }, '{"error":{"name":"Error","message":"Bad"}}'],
    ['a Map', new Map([[1, 2]]), /^ToolCallError: .*holds a Map/],
    ['a nested Set', { ids: new Set([1]) }, /^ToolCallError: .*holds a Set/],
    ['a BigInt', 1n, /^ToolCallError: .*BigInt/],
    ['a cycle', cycle, /^ToolCallError: .*circular/],
  ])('tells the model of %s', async (_, value, expected) => {
    expect(await outputOf(spyTool('a', { execute: () => value }))).toMatch(expected)
  })

  test.each([
    ['Zod', z.object({ n: z.number() })],
    ['TypeBox', Type.Object({ n: Type.Number() })],
    ['JSON Schema', { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }],
  ])('checks arguments with %s', async (_, input) => {
    const tool = spyTool('a', { input })
    expect(await outputOf(tool, { n: 'x' })).toMatch(/^ToolCallError: n\b.*number/)
    expect(tool.spy).not.toHaveBeenCalled()
    expect(await outputOf(tool, { n: 1 })).toBe('a ran')
  })

  test('goes on after an unknown tool or one that throws', async () => {
    expect(await outputOf(spyTool('b'))).toBe('ToolCallError: There is no tool named "a".')
    expect(await outputOf(spyTool('a', { execute: () => Promise.reject('Nope') }))).toBe(
      'ToolCallError: Nope',
    )
  })

  test('times out a tool that never returns, and aborts its signal', async () => {
    const tool = spyTool('a', { execute: never, timeoutMs: 10 })
    expect(await outputOf(tool)).toMatch(/did not finish within 10 ms/)
    expect(tool.spy.mock.calls[0][1].signal.aborted).toBe(true)
  })

  test.each([1, 2])('runs %i at a time and keeps the order of the calls', async (limit) => {
    let running = 0
    let most = 0
    const execute = async ({ ms }) => {
      most = Math.max(most, ++running)
      await new Promise((resolve) => setTimeout(resolve, ms))
      running--
      return ms
    }
    const agent = builder(calling(...[30, 1, 2].map((ms) => ({ name: 'a', args: { ms } }))))
      .tool(spyTool('a', { execute }))
      .build()
    expect((await agent.prompt('Go').withToolConcurrency(limit).send()).output).toBe('30|1|2')
    expect(most).toBe(limit)
  })

  test('gives calls that share an id a result each', async () => {
    const agent = builder(calling({ name: 'a', id: 'same' }, { name: 'b', id: 'same' }))
      .tools([spyTool('a'), spyTool('b')])
      .build()
    expect((await agent.prompt('Go').send()).output).toBe('a ran|b ran')
  })

  test('runs an agent as a tool, and counts its usage', async () => {
    const child = builder({ text: 'From the child', usage: { input: 1000, output: 0 } }, 'child').build()
    const agent = builder(calling({ name: 'child', args: { prompt: 'Help' } }))
      .tool(child.asTool())
      .build()
    const events = await collect(agent.prompt('Go').stream())
    expect(events).toContainEqual(
      expect.objectContaining({
        type: 'agent_tool_event',
        agentId: 'child',
        event: { type: 'text_delta', turn: 1, delta: 'From' },
      }),
    )
    expect(events.at(-1).output).toBe('From the child')
    expect(events.at(-1).usage.inputTokens).toBeGreaterThan(1000)
  })
})

describe('hooks, guardrails and observers', () => {
  test('calls hooks in order', async () => {
    const seen = []
    const hook = new Proxy({}, { get: (_, name) => () => void seen.push(name) })
    await builder(calling({ name: 'a' }))
      .tool(spyTool('a'))
      .hook(hook)
      .build()
      .prompt('Go')
      .send()
    const turn = ['onTurnStart', 'onCompletionCall', 'onCompletionResponse', 'onTurnEnd']
    expect(seen).toEqual(['onRunStart', ...turn, 'onToolCall', 'onToolResult', ...turn, 'onRunEnd'])
  })

  test('lets a hook skip a call, ask for approval or cancel', async () => {
    const tool = spyTool('a')
    const run = (onToolCall) =>
      builder(calling({ name: 'a' }))
        .tool(tool)
        .build()
        .prompt('Go')
        .withHook({ onToolCall })
        .approvals(({ reason }) => ({ approved: false, reason }))
        .send()
    expect((await run(({ tool }) => tool.skip('Skipped'))).output).toBe('Skipped')
    expect((await run(({ tool }) => tool.requestApproval({ reason: 'Why' }))).output).toBe(
      'The call was rejected: Why',
    )
    await expect(run(({ tool }) => tool.cancel('Stop'))).rejects.toThrow(PromptCancelledError)
    expect(tool.spy).not.toHaveBeenCalled()
  })

  const guarded = (boundary, check, script, mode) =>
    builder(script)
      .guardrails({ id: 'policy', mode, [boundary]: [{ id: 'rule', check }] })
      .build()
      .prompt('my secret')

  test.each([
    ['blocks', (_, { block }) => block({ message: 'No.' }), 'No.'],
    ['throws', () => Promise.reject(new Error('Down')), 'This request was blocked by a guardrail.'],
  ])('calls no model when an input guardrail %s', async (_, check, output) => {
    const script = vi.fn()
    expect(await guarded('input', check, script).send()).toMatchObject({
      output,
      messages: [],
      guardrails: [{ applied: true }],
    })
    expect(script).not.toHaveBeenCalled()
  })

  test.each(['input', 'output'])('lets nothing out that an %s guardrail removed', async (boundary) => {
    const redact = ({ text }, { rewrite }) => rewrite({ text: text.replace('secret', '***') })
    const events = await collect(guarded(boundary, redact, ({ prompt }) => prompt).stream())
    expect(events.at(-1).output).toBe('my ***')
    expect(
      JSON.stringify(
        events.filter(({ type }) => boundary === 'input' || type === 'text_delta' || type === 'turn_end'),
      ),
    ).not.toContain('secret')
  })

  test('checks text documents too, and drops reasoning that a rewrite would leave behind', async () => {
    const check = ({ text }, { rewrite }) => rewrite({ text: text.replaceAll('secret', '***') })
    const rules = [{ id: 'rule', check }]
    const script = vi.fn(() => ({ reasoning: 'A secret', text: 'The secret' }))
    const content = [
      { type: 'document', source: { type: 'text', text: 'one secret' } },
      { type: 'document', source: { type: 'base64', mediaType: 'text/plain', data: btoa('two secret') } },
    ]
    const agent = builder(script).guardrails({ id: 'policy', input: rules, output: rules }).build()
    expect(JSON.stringify(await collect(agent.prompt({ role: 'user', content }).stream()))).not.toContain(
      'secret',
    )
    expect(script.mock.calls[0][0].prompt).toMatch(/one \*\*\*.*two \*\*\*/s)
  })

  test('only records in observe mode', async () => {
    const response = await guarded('output', (_, { block }) => block(), 'Hello', 'observe').send()
    expect(response).toMatchObject({ output: 'Hello', guardrails: [{ action: 'block', applied: false }] })
  })

  test('ignores a failing observer unless told otherwise', async () => {
    const onEvent = vi.fn(() => Promise.reject(new Error('Observer')))
    const run = (options) => builder('Hi').observe({ onEvent }, options).build().prompt('Go').send()
    await run()
    expect(onEvent.mock.calls.map(([{ type }]) => type)).toEqual([
      'run_start',
      'turn_start',
      'turn_end',
      'run_end',
    ])
    await expect(run({ failOnObserverError: true })).rejects.toThrow('Observer')
  })
})
