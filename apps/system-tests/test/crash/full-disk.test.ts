import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createStudioClient } from '@greenroom/studio-client'
import { expect, onTestFinished, test } from 'vitest'
import { collect, scratchFolder, serve, sqlite } from '../harness.ts'

test('a full disk fails runs clearly, and everything acknowledged before it is there', async () => {
  const open = sqlite()
  const settings = JSON.stringify({ database: open.options, effects: join(scratchFolder(), 'effects') })
  const server = fileURLToPath(new URL('server.mjs', import.meta.url))
  // No file of the server can grow past about a megabyte.
  const child = spawn('sh', ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, server, settings], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const [port] = await once(child, 'message')
  const client = createStudioClient({ baseUrl: `http://127.0.0.1:${port}`, reconnectForMs: 0 })

  const answered = []
  let failure
  while (!failure && answered.length < 500) {
    const last = await collect(client.runAgent({ agentId: 'agent', message: 'chat', stream: true })).then(
      (events) => events.at(-1),
      (error) => ({ error }),
    )
    if (last.type === 'final') answered.push(last.runId)
    else failure = last.error
  }
  expect(failure.message).toMatch(/disk is full/)
  expect((await client.getHealth()).status).toBe('ok')
  child.kill('SIGKILL')
  await once(child, 'exit')

  const { runs } = await (await serve([], { open })).client.listRuns({ status: 'completed', limit: 100 })
  expect(answered.length).toBeGreaterThan(0)
  expect(runs.map(({ id }) => id).reverse()).toEqual(answered)
})
