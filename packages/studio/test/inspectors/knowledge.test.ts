import { createKeywordIndex, createToolIndex } from '@greenroom/agent-core'
import { expect, test } from 'vitest'
import { builder, calling, requestLog, serve, tool } from './harness.ts'

const policies = () =>
  createKeywordIndex([
    { id: 'refunds', text: 'Refunds take five days.', metadata: { team: 'billing' } },
    { id: 'bags', text: 'Lost bags are traced.' },
    { id: 'pets', text: 'Pets fly in the cabin.' },
  ])
const refund = tool('refund', {
  approval: true,
  input: { type: 'object', properties: { amount: { type: 'number' } } },
})
const support = (index = policies()) =>
  builder('agent', calling('refund'))
    .context('Be kind.', 'tone')
    .dynamicContext(index, { topK: 2 })
    .dynamicTools(createToolIndex([refund, tool('rebook')]))

test('sources are listed and paged', async () => {
  const { api } = await serve([support().build()])
  const [{ sources, staticContext }] = (await api.getKnowledge()).agents
  expect(staticContext).toEqual([{ id: 'tone', text: 'Be kind.' }])
  expect(sources).toMatchObject([
    { sourceId: 'static-context', kind: 'static_context', count: 1 },
    { sourceId: 'dynamic-context-0', count: 1, itemCount: 3, indexKind: 'keyword', topK: 2 },
    { sourceId: 'dynamic-tools-0', kind: 'dynamic_tools', itemCount: 2 },
  ])
  const items = (sourceId, page) => api.listKnowledgeItems({ agentId: 'agent', sourceId, ...page })
  const first = await items('dynamic-context-0', { limit: 2 })
  expect(first).toMatchObject({
    totalCount: 3,
    items: [{ id: 'refunds', metadata: { team: 'billing' } }, { id: 'bags' }],
  })
  const last = await items('dynamic-context-0', { cursor: first.nextCursor })
  expect([last.items.length, last.nextCursor]).toEqual([1, undefined])
  expect((await items('dynamic-tools-0')).items[0]).toMatchObject({
    kind: 'dynamic_tool',
    toolName: 'refund',
    parameterKeys: ['amount'],
  })
})

test.each([
  ['/knowledge?limit=0', 400],
  ['/knowledge?limit=x', 400],
  ['/knowledge?agentId=nobody', 404],
  ['/knowledge/items?agentId=agent', 400],
  ['/knowledge/items?agentId=agent&sourceId=other', 404],
  ['/knowledge/items?agentId=agent&sourceId=static-context&cursor=-1', 400],
])('%s is %i', async (path, status) => {
  expect(await (await serve([support().build()])).statusOf(path)).toBe(status)
})

test('an index that fails or cannot be browsed spoils only its own line', async () => {
  const search = async () => []
  const agent = builder('agent')
    .dynamicContext({ search })
    .dynamicContext({ search, inspect: () => Promise.reject(new Error('Down')) })
    .build()
  const { api } = await serve([agent])
  expect((await api.getKnowledge()).agents[0].sources.slice(1)).toMatchObject([
    { inspectable: false },
    { warning: 'Down' },
  ])
  expect(await api.listKnowledgeItems({ agentId: 'agent', sourceId: 'dynamic-context-0' })).toMatchObject({
    inspectable: false,
    items: [],
    message: expect.any(String),
  })
})

test('a trial, the evidence and the trace all show what the model got, whatever the index holds later', async () => {
  const index = policies()
  const log = requestLog()
  const studio = await serve([support(index).hook(log).build()])
  const { api } = studio
  const query = 'I want a refund'
  const { items } = await api.searchKnowledge({ agentId: 'agent', query })
  expect(items).toMatchObject([{ id: 'refunds', kind: 'dynamic_context' }, { toolName: 'refund' }])

  const runId = await studio.launch({ agentId: 'agent', message: query })
  const { id: approvalId } = await studio.asked(runId)
  index.delete('refunds')
  await studio.restart()
  await api.decideApproval({ approvalId, approved: true })
  await studio.until(runId, 'completed')

  expect(await studio.requestsOf(runId)).toEqual(log.sent)
  expect(log.sent[1]).toMatchObject({
    documents: [{ id: 'tone' }, { id: 'refunds' }],
    tools: [{ name: 'refund' }],
  })
  const { evidence } = await api.getKnowledge()
  expect(evidence).toMatchObject(
    [1, 2].map((turn) => ({
      turn,
      query,
      documents: [{ id: 'tone' }, { id: 'refunds', score: items[0].score }],
      tools: ['refund'],
      retrievedTools: [{ name: 'refund', score: items[1].score }],
    })),
  )
  const { traceId, observationId } = evidence[1]
  expect((await api.getObservation({ traceId, observationId })).name).toBe('model.turn.2')
  const { observations } = await api.getTrace({ traceId })
  expect(observations.filter(({ kind }) => kind === 'retrieval')).toMatchObject([
    { status: 'success', input: query },
  ])
  expect((await api.listTraces()).traces[0].observationCount).toBe(observations.length)
})
