import { expect, onTestFinished, test } from 'vitest'
import { builder, calling, serve, spyTool, until } from './harness.ts'

/** Makes the global `fetch` give up on headers at once, as it otherwise does after five minutes. */
function shortenHeadersTimeout() {
  const key = Symbol.for('undici.globalDispatcher.2')
  const usual = globalThis[key]
  globalThis[key] = {
    dispatch: (request, handler) => usual.dispatch({ headersTimeout: 1, ...request }, handler),
  }
  onTestFinished(() => {
    globalThis[key] = usual
  })
}

test('calls that wait for a run outlast the headers timeout of fetch', async () => {
  const finishes = []
  const slow = spyTool('slow', { execute: () => new Promise((resolve) => finishes.push(resolve)) })
  const { client, post } = await serve([
    builder(calling({ name: 'slow' }))
      .tool(slow)
      .build(),
  ])
  await client.listRuns()
  shortenHeadersTimeout()

  const answers = Promise.all([
    client.runAgent({ agentId: 'agent', message: 'Go' }),
    client.runTool({ agentId: 'agent', toolName: 'slow' }),
  ])
  await until(() => finishes.length === 2)
  await expect(post('/agents/agent/runs', { message: 'Go' })).rejects.toMatchObject({
    cause: { code: 'UND_ERR_HEADERS_TIMEOUT' },
  })
  for (const finish of finishes) finish('done')
  expect(await answers).toMatchObject([{ output: 'done' }, { result: 'done' }])
})
