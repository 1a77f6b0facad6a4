import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createStudioClient } from '@greenroom/studio-client'
import { createSqliteStores } from '@greenroom/studio-stores'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Studio } from '../src/index.ts'

const patiently = { timeout: 20_000 }

/** A Studio with a run that lasts until the test is over. */
async function busyStudio() {
  let finish = (_: string) => {}
  const answer = new Promise<string>((resolve) => {
    finish = resolve
  })
  const agent = new AgentBuilder(
    'slow',
    scriptedModel(() => answer),
  ).build()
  const studio = new Studio([agent], { stores: createSqliteStores({ path: ':memory:' }), drainMs: 600_000 })
  onTestFinished(() => {
    finish('Done')
    return studio.close()
  })
  await studio.start({ port: 0, log: false, handleSignals: false })
  const send = vi.fn(fetch)
  const client = createStudioClient({ baseUrl: studio.url, fetch: send })
  const leave = new AbortController()
  onTestFinished(() => leave.abort())
  const run = await client.runAgent({ agentId: 'slow', message: 'Hi', stream: true }, leave)
  async function drain() {
    void studio.close()
    await expect.poll(async () => (await fetch(`${studio.url}/health`)).status, patiently).toBe(503)
  }
  return { studio, client, send, run, drain }
}

it('refuses every request in the error envelope while it drains', async () => {
  const { studio, client, drain } = await busyStudio()
  await drain()
  await expect(client.runAgent({ agentId: 'slow', message: 'Hi' })).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining('shutting down'),
  })
  for (const path of ['/playground', '/nowhere']) {
    const response = await fetch(studio.url + path)
    expect([response.status, await response.json()]).toMatchObject([503, { error: { code: 'unavailable' } }])
  }
})

it("does not end a client's stream, which keeps trying to reconnect", async () => {
  const { studio, send, run, drain } = await busyStudio()
  const reading = (async () => {
    for await (const _ of run);
  })()
  await drain()
  send.mockClear()
  studio.app.server.closeAllConnections()
  const refusals = () => send.mock.settledResults.filter(({ value }) => value.status === 503).length
  await Promise.race([reading, expect.poll(refusals, patiently).toBeGreaterThan(1)])
  expect(refusals()).toBeGreaterThan(1)
})
