import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { AgentBuilder, createTool, mcp, PipelineBuilder, toAgent } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createStudioClient } from '@greenroom/studio-client'
import { context, propagation, trace } from '@opentelemetry/api'
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks'
import { W3CTraceContextPropagator } from '@opentelemetry/core'
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http'
import { BatchSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { calling, readUntil, sdkModel, startStudio } from './studio.ts'

const received = []
const collector = createServer(async (request, response) => {
  const { resourceSpans } = await json(request)
  received.push(...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap(({ spans }) => spans)))
  response.end('{}')
})
let provider: TracerProvider

beforeAll(async () => {
  await once(collector.listen(0, '127.0.0.1'), 'listening')
  const exporter = new OTLPTraceExporter({ url: `http://127.0.0.1:${collector.address().port}/v1/traces` })
  provider = new TracerProvider({ spanProcessors: [new BatchSpanProcessor({ exporter })] })
  trace.setGlobalTracerProvider(provider)
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable())
  propagation.setGlobalPropagator(new W3CTraceContextPropagator())
})
afterAll(() => provider.shutdown().then(() => collector.close()))

const plain = (value) => (value.arrayValue ? value.arrayValue.values.map(plain) : Object.values(value)[0])

/** The spans that have reached the collector since the last call. `path` is a span's name after its ancestors'. */
async function exported() {
  await provider.forceFlush()
  const spans = received.splice(0)
  const pathOf = ({ name, parentSpanId }) => {
    const parent = spans.find(({ spanId }) => spanId === parentSpanId)
    return parent ? `${pathOf(parent)} > ${name}` : name
  }
  return spans.map((span) => ({
    ...span,
    path: pathOf(span),
    attributes: Object.fromEntries(span.attributes.map(({ key, value }) => [key, plain(value)])),
  }))
}

const paths = (spans) => spans.map(({ path }) => path).sort()
const named = (spans, wanted) => spans.find(({ name }) => name === wanted)
const hostSpan = (name) => trace.getTracer('host').startSpan(name).end()
const builder = (script, id = 'agent') => new AgentBuilder(id, scriptedModel(script, { modelId: 'small' }))
const call = { name: 'look', args: { q: 'secret query' }, id: 'c1' }
const look = (options) =>
  createTool({
    name: 'look',
    description: 'Looks',
    input: z.object({ q: z.string() }),
    execute: () => 'secret result',
    ...options,
  })

test("a direct run joins the active span, and the host's spans nest in its calls", async () => {
  const script = ({ results }) => {
    hostSpan('fetch')
    return {
      ...(results.length ? { text: 'secret answer' } : { calls: [call] }),
      usage: { input: 7, output: 3 },
    }
  }
  const agent = builder(script)
    .instructions('secret rules')
    .temperature(0.5)
    .tool(look({ execute: async () => hostSpan('query') }))
    .build()
  await trace.getTracer('host').startActiveSpan('job', (span) =>
    agent
      .prompt('secret prompt')
      .send()
      .finally(() => span.end()),
  )
  const spans = await exported()
  const run = 'job > invoke_agent agent'
  const chat = `${run} > chat small`
  expect(paths(spans)).toEqual([
    'job',
    run,
    chat,
    chat,
    `${chat} > fetch`,
    `${chat} > fetch`,
    `${run} > execute_tool look`,
    `${run} > execute_tool look > query`,
  ])
  expect(named(spans, 'chat small')).toMatchObject({
    kind: 3,
    attributes: {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'scripted',
      'gen_ai.request.temperature': 0.5,
      'gen_ai.usage.input_tokens': 7,
      'gen_ai.response.finish_reasons': ['tool_calls'],
    },
  })
  expect(named(spans, 'execute_tool look').attributes).toMatchObject({
    'gen_ai.tool.call.id': 'c1',
    'gen_ai.tool.description': 'Looks',
  })
  expect(named(spans, 'invoke_agent agent').attributes).toMatchObject({ 'gen_ai.usage.output_tokens': 6 })
  expect(JSON.stringify(spans)).not.toMatch(/secret|conversation/)
})

test('content is sent when the host asks for it', async () => {
  vi.stubEnv('OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT', 'true')
  onTestFinished(() => void vi.unstubAllEnvs())
  await builder(calling(call)).instructions('Rules').tool(look()).build().prompt('Hello').send()
  const spans = await exported()
  const read = (name) =>
    JSON.parse(spans.findLast((span) => span.name === 'chat small').attributes[`gen_ai.${name}`])
  expect(read('system_instructions')).toEqual([{ type: 'text', content: 'Rules' }])
  expect(read('input.messages').map(({ parts }) => parts[0])).toEqual([
    { type: 'text', content: 'Hello' },
    { type: 'tool_call', id: 'c1', name: 'look', arguments: call.args },
    { type: 'tool_call_response', id: 'c1', response: 'secret result' },
  ])
  expect(read('output.messages')).toEqual([
    { role: 'assistant', parts: [{ type: 'text', content: 'secret result' }] },
  ])
  expect(named(spans, 'execute_tool look').attributes['gen_ai.tool.call.arguments']).toBe(
    JSON.stringify(call.args),
  )
})

test('failures have a type and no message', async () => {
  const failing = look({ execute: () => Promise.reject(new RangeError('secret')) })
  const agent = builder([{ calls: [call] }, { text: 'So', error: new TypeError('secret') }])
    .tool(failing)
    .build()
  await expect(agent.prompt('Go').send()).rejects.toThrow('secret')
  const spans = await exported()
  expect(spans.map(({ name, status, attributes }) => [name, status.code, attributes['error.type']])).toEqual([
    ['chat small', undefined, undefined],
    ['execute_tool look', 2, 'RangeError'],
    ['chat small', 2, 'TypeError'],
    ['invoke_agent agent', 2, 'TypeError'],
  ])
  expect(JSON.stringify(spans)).not.toMatch(/secret/)
})

test('stages and sub-agents nest', async () => {
  const outer = builder(calling({ name: 'inner', args: { prompt: 'Hi' } }), 'outer').tool(
    builder('Hi', 'inner').build().asTool(),
  )
  const pipeline = new PipelineBuilder(z.string(), { id: 'flow' })
    .step((text) => hostSpan('query') ?? text, { id: 'load', name: 'load' })
    .prompt(outer.build(), { id: 'ask', name: 'ask' })
  await pipeline.build().run('Go')
  expect(paths(await exported())).toEqual(
    expect.arrayContaining([
      'invoke_workflow flow > stage load > query',
      'invoke_workflow flow > stage ask > invoke_agent outer > execute_tool inner > invoke_agent inner > chat small',
    ]),
  )
})

test("a run joins its request's traceparent, and goes on in that of the decision", async () => {
  const inner = builder(calling(call), 'inner')
    .tool(look({ approval: true }))
    .build()
  const { api, url } = await startStudio([
    builder(calling({ name: 'inner', args: { prompt: 'Hi' } }))
      .tool(inner.asTool())
      .build(),
  ])
  const parentSpanId = 'b7ad6b7169203331'
  const clientIn = (traceId) =>
    createStudioClient({ baseUrl: url, headers: { traceparent: `00-${traceId}-${parentSpanId}-01` } })
  const [asking, deciding] = ['a', 'b'].map((digit) => digit.repeat(32))
  const { id: sessionId } = await api.createSession({ agentId: 'agent' })
  const stream = await clientIn(asking).runAgent({ agentId: 'agent', sessionId, message: 'Go', stream: true })
  const events = await readUntil(stream, ({ status }) => status === 'paused')
  const before = await exported()
  expect(new Set(before.map(({ traceId }) => traceId))).toEqual(new Set([asking]))
  expect(named(before, 'invoke_agent agent')).toMatchObject({
    parentSpanId,
    attributes: {
      'gen_ai.conversation.id': sessionId,
      'greenroom.run.id': stream.runId,
      'greenroom.run.status': 'paused',
    },
  })

  await clientIn(deciding).decideApproval({
    approvalId: events.find(({ approval }) => approval).approval.id,
    approved: true,
  })
  await readUntil(await api.followRun({ runId: stream.runId }), () => false)
  expect(named(await exported(), 'execute_tool look')).toMatchObject({
    traceId: deciding,
    path: 'invoke_agent agent > execute_tool inner > invoke_agent inner > execute_tool look',
  })
})

test('an MCP server is told the span of its call', async () => {
  const source = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line)
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
      'tools/list': { tools: [{ name: 'parent', inputSchema: { type: 'object' } }] },
      'tools/call': { content: [{ type: 'text', text: params?._meta?.traceparent }] },
    }[method]
    if (result) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }))
  })`
  const server = mcp.stdio({ name: 'echo', command: process.execPath, args: ['-e', source] })
  onTestFinished(() => server.close())
  const { output } = await builder(calling({ name: 'parent' }))
    .mcp(server)
    .build()
    .prompt('Go')
    .send()
  const { traceId, spanId, attributes } = named(await exported(), 'execute_tool parent')
  expect([output, attributes['mcp.method.name']]).toEqual([`00-${traceId}-${spanId}-01`, 'tools/call'])
})

test.each(['v3', 'v4'])('an AI SDK agent is traced too, %s', async (version) => {
  const { ToolLoopAgent, tool } = await import(`ai-${version}`)
  const tools = { look: tool({ inputSchema: z.object({ q: z.string() }), execute: () => hostSpan('query') }) }
  const model = sdkModel(version, [{ calls: [call], usage: { input: 7, output: 3 } }, 'Done'], {
    modelId: 'small',
  })
  await toAgent(new ToolLoopAgent({ id: 'sdk', model, tools }))
    .prompt('Go')
    .send()
  const spans = await exported()
  const run = 'invoke_agent sdk'
  expect(paths(spans)).toEqual([
    run,
    `${run} > chat small`,
    `${run} > chat small`,
    `${run} > execute_tool look`,
    `${run} > execute_tool look > query`,
  ])
  expect(named(spans, 'chat small').attributes['gen_ai.usage.input_tokens']).toBe(7)
})

const printedBy = (source) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', source], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  })

test.each([
  ['1.9', 'otel-api-1.9'],
  ['1.10', '@opentelemetry/api'],
])('the provider of a host with API %s is found', (version, api) => {
  const source = `
    import { AgentBuilder } from '@greenroom/agent-core'
    import { scriptedModel } from '@greenroom/agent-core/testing'
    import { TracerProvider } from '@opentelemetry/sdk-trace'
    import { trace } from '${api}'
    const printer = { onStart() {}, onEnd: ({ name }) => console.log(name) }
    trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [printer] }))
    console.log(globalThis[Symbol.for('opentelemetry.js.api.1')].version.replace(/\\.\\d+$/, ''))
    await new AgentBuilder('agent', scriptedModel('Hi', { modelId: 'small' })).build().prompt('Go').send()`
  expect(printedBy(source)).toBe(`${version}\nchat small\ninvoke_agent agent\n`)
})

test('with no provider, the API is never loaded', () => {
  const source = `
    import { createRequire } from 'node:module'
    import { AgentBuilder } from '@greenroom/agent-core'
    import { scriptedModel } from '@greenroom/agent-core/testing'
    const { output } = await new AgentBuilder('agent', scriptedModel('Hi')).build().prompt('Go').send()
    console.log(output, Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes('opentelemetry')))`
  expect(printedBy(source)).toBe('Hi false\n')
})
