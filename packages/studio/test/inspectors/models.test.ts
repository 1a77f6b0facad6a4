import { scriptedModel } from '@greenroom/agent-core/testing'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Studio } from '../../src/index.ts'
import { builder, calling, serve, tool } from './harness.ts'

const usage = { input: 1000, output: 100 }
const provider = (id, fields = {}) => ({
  id,
  createCompletionModel: (modelId) => scriptedModel({ text: `${id} ${modelId}`, usage }, { modelId }),
  ...fields,
})
const refs = ({ models }) => models.map(({ ref }) => ref)

describe('the catalog', () => {
  test('merges listed and declared models, and asks a provider once', async () => {
    const listModels = vi.fn(async () => ({
      data: [{ id: 'b', name: 'Listed', contextLength: 8 }, { id: 'a' }],
    }))
    const models = {
      providers: [provider('p', { listModels, models: [{ id: 'b', name: 'Declared' }] })],
      default: 'p:c',
    }
    const { api } = await serve([builder('agent').build()], { models })
    expect(refs((await api.getConfig()).models.providers[0])).toEqual(['p:b', 'p:c'])
    expect(listModels).not.toHaveBeenCalled()
    const [all, one] = await Promise.all([api.listModels(), api.getModelProvider({ providerId: 'p' })])
    expect(all).toEqual({ providers: [one], defaultModel: 'p:c' })
    expect(refs(one)).toEqual(['p:a', 'p:b', 'p:c'])
    expect(one.models[1]).toMatchObject({ name: 'Declared', metadata: { contextLength: 8 } })
    expect(listModels).toHaveBeenCalledOnce()
  })

  test('keeps the last list of a provider that has since failed', async () => {
    const listModels = vi
      .fn()
      .mockResolvedValueOnce({ data: [{ id: 'a' }] })
      .mockRejectedValue(new Error('Bad key'))
    const { api } = await serve([], { models: { providers: [provider('p', { listModels })] } })
    await api.listModels()
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 600_000)
    onTestFinished(() => later.mockRestore())
    await api.listModels()
    expect(await api.getModelProvider({ providerId: 'p' })).toMatchObject({
      models: [{ id: 'a' }],
      warning: expect.stringContaining('Bad key'),
    })
  })

  test('follows policies, and a provider that hangs is a warning only to those who may use it', async () => {
    const providers = [
      provider('p', { models: [{ id: 'a' }, { id: 'b' }] }),
      provider('q', { defaultModel: 'x', listModels: () => new Promise(() => {}) }),
    ]
    const agents = {
      narrow: { allowed: [{ provider: 'p', model: 'b' }] },
      '*': { default: 'q:x', allowed: ['q:*'] },
    }
    const { api } = await serve([builder('narrow').build(), builder('other').build()], {
      models: { providers, agents, default: 'p:a' },
    })
    expect(await api.listAgentModels({ agentId: 'narrow' })).toEqual({
      agentId: 'narrow',
      models: [{ id: 'b', ref: 'p:b', providerId: 'p' }],
    })
    expect((await api.runAgent({ agentId: 'narrow', message: 'hi' })).output).toBe('Hello')
    expect(await api.listAgentModels({ agentId: 'other' })).toMatchObject({
      defaultModel: 'q:x',
      models: [{ ref: 'q:x' }],
      warnings: [{ providerId: 'q', warning: expect.stringContaining('no answer') }],
    })
  })

  test('is not found with no providers, and a model that was asked for is a warning', async () => {
    const { api, statusOf } = await serve([builder('agent').build()])
    expect(await Promise.all(['/models', '/models/p', '/agents/nobody/models'].map(statusOf))).toEqual([
      404, 404, 404,
    ])
    expect(await api.runAgent({ agentId: 'agent', message: 'hi', model: 'p:a' })).toMatchObject({
      output: 'Hello',
      warnings: [{ kind: 'model' }],
    })
  })

  test.each([
    [{ providers: [provider('p'), provider('p')] }, 'must be unique'],
    [{ providers: [provider('p')], default: 'q:a' }, 'no model provider "q"'],
    [{ providers: [provider('p')], agents: { a: { default: 'p:a', allowed: ['p:b'] } } }, 'may not use p:a'],
    [
      { providers: [provider('p', { models: [{ id: 'a', price: { input: 1 } }] })] },
      'price.output is required',
    ],
  ])('refuses a bad configuration (%#)', (models, message) => {
    expect(() => new Studio([], { models })).toThrow(message)
  })
})

describe('a run', () => {
  test("uses the request's model, else the session's, else the default", async () => {
    const agents = { agent: { default: 'p:default', allowed: ['p:*'] } }
    const { api } = await serve([builder('agent').build()], {
      models: { providers: [provider('p'), provider('q')], agents },
    })
    const { id: sessionId } = await api.createSession({ agentId: 'agent', metadata: { userId: 'ann' } })
    const run = (model) => api.runAgent({ agentId: 'agent', sessionId, message: 'hi', model })
    expect((await run()).output).toBe('p default')
    expect((await run('p:llama3:8b')).output).toBe('p llama3:8b')
    for (const model of ['q:a', 'nobody:a', 'plain', 'p:', 'p:*'])
      await expect(run(model)).rejects.toMatchObject({ code: 'bad_request' })
    expect((await run()).output).toBe('p llama3:8b')
    expect(await api.getSession({ sessionId })).toMatchObject({
      messageCount: 6,
      metadata: { userId: 'ann', studioModel: 'p:llama3:8b' },
    })

    await api.updateSession({ sessionId, metadata: { studioModel: 'q:a' } })
    expect(await run()).toMatchObject({
      output: 'p default',
      warnings: [{ message: expect.stringContaining('may not use q:a') }],
    })
  })

  test('keeps its model through a pause and a restart', async () => {
    const createCompletionModel = (modelId) =>
      scriptedModel([{ calls: [{ name: 'pay' }] }, `from ${modelId}`])
    const studio = await serve(
      [
        builder('agent')
          .tool(tool('pay', { approval: true }))
          .build(),
      ],
      { models: { providers: [{ id: 'p', createCompletionModel }], default: 'p:a' } },
    )
    const runId = await studio.launch({ agentId: 'agent', message: 'hi', model: 'p:b' })
    const { id: approvalId } = await studio.asked(runId)
    await studio.restart()
    await studio.api.decideApproval({ approvalId, approved: true })
    await studio.until(runId, 'completed')
    expect((await studio.api.getRun({ runId })).output).toBe('from b')
  })

  test('warns its caller of what the model does not take', async () => {
    const models = [{ id: 'a', modalities: { input: ['text'] }, capabilities: { tools: false } }]
    const { api } = await serve([builder('agent').tool(tool('t')).build()], {
      models: { providers: [provider('p', { models })], default: 'p:a' },
    })
    const source = (mediaType) => ({ type: 'base64', data: 'AAAA', mediaType })
    const content = [
      { type: 'image', source: source('image/png') },
      { type: 'document', source: source('audio/wav') },
      { type: 'document', source: source('text/csv') },
    ]
    const { warnings } = await api.runAgent({ agentId: 'agent', message: { role: 'user', content } })
    expect(warnings.map(({ message }) => /image|audio|document|tools/.exec(message)[0])).toEqual([
      'image',
      'audio',
      'tools',
    ])
  })
})

describe('cost', () => {
  const priced = {
    providers: [
      provider('scripted', {
        models: [{ id: 'big', price: { input: 10, output: 50, cachedInput: 1, cacheWrite: 20 } }],
      }),
    ],
  }
  const lead = (sub) =>
    builder(
      'lead',
      [
        { calls: [{ name: 'sub', args: { prompt: 'go' } }], usage },
        { text: 'done', usage },
      ],
      { modelId: 'big' },
    )
      .tool(sub.asTool())
      .build()

  test("adds up over spans, sub-agents, runs and sessions, for an agent's own model", async () => {
    const { api } = await serve([lead(builder('sub', { text: 'ok', usage }, { modelId: 'big' }).build())], {
      models: priced,
    })
    const { id: sessionId } = await api.createSession({ agentId: 'lead' })
    await api.runAgent({ agentId: 'lead', sessionId, message: 'hi' })
    const { cost, runId } = await api.runAgent({ agentId: 'lead', sessionId, message: 'hi' })
    expect(cost).toBeCloseTo(0.045)
    expect((await api.getSession({ sessionId })).cost).toBeCloseTo(0.09)
    const { observations } = await api.getTrace({ traceId: runId })
    expect(observations.filter(({ kind }) => kind !== 'tool').map((span) => span.cost)).toEqual(
      Array(4).fill(0.015),
    )
  })

  test('is unknown when any model has no price', async () => {
    const { api } = await serve([lead(builder('sub', calling('none')).build())], { models: priced })
    const { id: sessionId } = await api.createSession({ agentId: 'lead' })
    expect((await api.runAgent({ agentId: 'lead', sessionId, message: 'hi' })).cost).toBeUndefined()
    expect((await api.getSession({ sessionId })).cost).toBeUndefined()
  })

  test('counts cached and reasoning tokens once', async () => {
    const finish = {
      type: 'finish',
      finishReason: { unified: 'stop' },
      usage: {
        inputTokens: { total: 1000, noCache: 100, cacheRead: 700, cacheWrite: 200 },
        outputTokens: { total: 100, text: 40, reasoning: 60 },
      },
    }
    const doStream = async () => ({
      stream: ReadableStream.from([{ type: 'text-delta', id: 't', delta: 'ok' }, finish]),
    })
    const createCompletionModel = () => ({ ...scriptedModel(''), doStream })
    const models = { providers: [{ ...priced.providers[0], createCompletionModel }], default: 'scripted:big' }
    const { api } = await serve([builder('agent').build()], { models })
    expect((await api.runAgent({ agentId: 'agent', message: 'hi' })).cost).toBe(
      (100 * 10 + 700 * 1 + 200 * 20 + 100 * 50) / 1e6,
    )
  })
})
