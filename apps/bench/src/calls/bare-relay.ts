// The least that a server can do for a phone call: one frame a token, and nothing stored.
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { WebSocketServer } from 'ws'
import { model } from '../model.ts'
import { announce } from '../servers/announce.ts'

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
server.on('connection', (socket) =>
  socket.on('message', async (data) => {
    const { type, voicePrompt: text } = JSON.parse(String(data))
    if (type !== 'prompt') return
    const { stream } = await model.doStream({ prompt: [{ role: 'user', content: [{ type: 'text', text }] }] })
    const reader = stream.getReader()
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      if (read.value.type === 'text-delta')
        socket.send(JSON.stringify({ type: 'text', token: read.value.delta, last: false }))
    }
    socket.send(JSON.stringify({ type: 'text', token: '', last: true }))
  }),
)
await once(server, 'listening')
announce(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, async () => server.close())
