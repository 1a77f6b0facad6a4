import { fork } from 'node:child_process'
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { pipeline } from 'node:stream'
import { createStudioClient } from '@greenroom/studio-client'
import { expect, onTestFinished } from 'vitest'

export async function startServer(settings) {
  const child = fork(new URL('server.mjs', import.meta.url), [JSON.stringify(settings)], { execArgv: [] })
  const exit = once(child, 'exit')
  const kill = () => child.kill('SIGKILL') && exit
  onTestFinished(async () => void (await kill()))
  const [port] = await Promise.race([once(child, 'message'), exit])
  expect(child.exitCode).toBeNull()
  return {
    port,
    kill,
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
    client: createStudioClient({ baseUrl: `http://127.0.0.1:${port}`, reconnectForMs: 0 }),
  }
}

/** Hands each request to the next server, whether it is alive or not. Gives its own address. */
export async function startProxy(servers) {
  let turn = 0
  const proxy = createServer((incoming, outgoing) => {
    const { port } = servers[turn++ % servers.length]
    const { method, url: path, headers } = incoming
    const onward = request({ host: '127.0.0.1', port, method, path, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders()
      pipeline(answer, outgoing, () => {})
    })
    incoming.pipe(onward.on('error', () => outgoing.destroy()))
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => proxy.close().closeAllConnections())
  return `http://127.0.0.1:${proxy.address().port}`
}
