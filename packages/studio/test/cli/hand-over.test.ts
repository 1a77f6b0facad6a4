import { once } from 'node:events'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import Fastify from 'fastify'
import { expect, onTestFinished, test } from 'vitest'
import { prepareHandOver } from '../../src/cli/dev/hand-over.ts'

test('a connection that was accepted just before a hand-over gets its answer', async () => {
  const app = Fastify().get('/', async () => 'old code')
  onTestFinished(() => app.close())
  const handOver = prepareHandOver(app)
  const { port } = new URL(await app.listen({ host: '127.0.0.1', port: 0 }))
  const socket = connect(Number(port), '127.0.0.1')
  await Promise.all([once(socket, 'connect'), once(app.server, 'connection')])

  const handedOver = handOver()
  socket.write('GET / HTTP/1.1\r\nhost: localhost\r\n\r\n')
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200 .*old code$/s)
  await handedOver
  expect(app.server.listening).toBe(false)
})
