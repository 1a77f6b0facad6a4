import { expect, test, vi } from 'vitest'
import { builder, calling, countTo, reaches, serve, spyTool, sqlite, start } from './harness.ts'

const gatedAgent = (id) =>
  builder(calling({ name: 'send' }), id)
    .tool(spyTool('send', { approval: true }))
    .build()

test('due runs whose agent is missing keep no other run waiting, and go on once it is added', async () => {
  const open = sqlite()
  const first = await serve([gatedAgent('gone'), gatedAgent('agent')], { open })
  const launch = async (agentId) => {
    const feed = await first.runtime.api.runAgent({ agentId, message: 'Go', stream: true })
    feed.close()
    return feed.runId
  }
  const stuck = await Promise.all(countTo(210).map(() => launch('gone')))
  await Promise.all([stuck[0], stuck.at(-1)].map((id) => reaches(first.client, id, 'paused')))
  const runId = await launch('agent')
  await reaches(first.client, runId, 'paused')
  await first.close()

  const stores = open()
  const { items } = await stores.pauses.list({ status: 'pending', limit: 1000 })
  expect(items).toHaveLength(211)
  await Promise.all(items.map((pause) => stores.pauses.resolve({ ...pause, status: 'approved' })))
  await stores.close()

  const { client, runtime } = await serve([gatedAgent('agent')], { open })
  await reaches(client, runId, 'completed')
  expect((await client.getRun({ runId: stuck[0] })).status).toBe('paused')
  runtime.addAgent(gatedAgent('gone'))
  await reaches(client, stuck[0], 'completed')
})

test('a decision reads the history once', async () => {
  const open = sqlite()
  const { client, stores } = await serve([gatedAgent('agent')], { open })
  const { runId, done } = await start(client)
  await reaches(client, runId, 'paused')
  const [{ id: approvalId }] = (await client.listApprovals()).approvals
  // A sweep could race the decision to the run.
  vi.spyOn(stores.runs, 'due').mockResolvedValue([])
  const messages = vi.spyOn(stores.runs, 'messages')
  await client.decideApproval({ approvalId, approved: true })
  await done
  expect(messages).toHaveBeenCalledTimes(1)
})
