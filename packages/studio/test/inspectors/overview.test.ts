import { expect, test } from 'vitest'
import { builder, serve } from './harness.ts'

test('the overview adds up runs by time and by agent, and outlasts a restart', async () => {
  const agents = [
    builder('good', { text: 'ok', usage: { input: 10, output: 2 } }).build(),
    builder('bad', { error: new Error('Down') }).build(),
    builder('idle').build(),
  ]
  const { api, restart, statusOf } = await serve(agents)
  const run = (agentId) => api.runAgent({ agentId, message: 'hi' }).catch(() => undefined)
  await Promise.all(['good', 'good', 'bad'].map(run))
  expect((await api.getOverview()).totals.runs).toBe(3)
  await run('good')
  await restart()

  for (const range of ['1h', '24h', '7d', '30d']) {
    const { totals, series, agents } = await api.getOverview({ range })
    expect(totals).toEqual({
      runs: 4,
      errors: 1,
      inputTokens: 30,
      outputTokens: 6,
      unpricedRuns: 3,
      latency: expect.any(Object),
    })
    expect(series.reduce((sum, { runs }) => sum + runs, 0)).toBe(4)
    expect(agents).toMatchObject([
      { agentId: 'good', runs: 3, errors: 0 },
      { agentId: 'bad', errors: 1 },
    ])
  }
  expect((await api.getOverview({ agentId: 'bad' })).totals.runs).toBe(1)
  const queries = ['agentId=idle', 'agentId=nobody', 'range=1y']
  expect(await Promise.all(queries.map((query) => statusOf(`/status/overview?${query}`)))).toEqual([
    200, 404, 400,
  ])
})
