import { once } from 'node:events'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createStudioClient } from '@greenroom/studio-client'
import { createGateway } from '@greenroom/studio-gateway'
import { onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { serve, until } from '../harness.ts'

/** A Studio with a gateway. `requests` are what its model was sent. */
export async function serveGateway(script, { targets = [], gateway, ...options } = {}) {
  const requests = []
  const model = script?.doStream
    ? script
    : scriptedModel((request) => {
        requests.push(request)
        return typeof script === 'function' ? script(request) : [script].flat()[request.step]
      })
  const secretKey = 'a key for tests, which is long enough to be one'
  const studio = await serve(targets, {
    gateway: createGateway({ model, secretKey, ...gateway }),
    ...options,
  })
  const production = createStudioClient({
    baseUrl: studio.baseUrl,
    headers: { 'greenroom-env': 'production' },
  })
  return { ...studio, requests, production }
}

/** An open WebSocket whose frames collect in `frames`. Rejects with the status if the upgrade is refused. */
export async function connect({ baseUrl }, path, headers = {}) {
  const socket = new WebSocket(baseUrl.replace('http', 'ws') + path, { headers })
  onTestFinished(() => socket.terminate())
  const frames = []
  socket.on('message', (data) => frames.push(JSON.parse(data)))
  const closed = new Promise((resolve) =>
    socket.once('close', (code, reason) => resolve({ code, reason: String(reason) })),
  )
  await once(socket, 'open')
  socket.on('error', () => {})
  let read = 0
  return {
    socket,
    frames,
    closed,
    send: (frame) => socket.send(JSON.stringify(frame)),
    /** The next frame of that type, or that fits, after the last one that this gave. */
    async next(wanted) {
      const fits = typeof wanted === 'string' ? ({ type }) => type === wanted : wanted
      read = await until(() => frames.findIndex((frame, index) => index >= read && fits(frame)) + 1)
      return frames[read - 1]
    },
  }
}

/** A text call that is ready for the caller to speak. */
export async function chat(studio, query, headers) {
  const line = await connect(studio, `/v1/chat?${new URLSearchParams(query)}`, headers)
  const { call: id } = await line.next('agent.listening')
  return {
    ...line,
    id,
    /** Gives what the agent said in answer. */
    async say(text) {
      const from = line.frames.length
      line.send({ text })
      await line.next(({ type }) => type === 'agent.listening' || type === 'call.ended')
      return line.frames
        .slice(from)
        .flatMap(({ type, data }) => (type === 'turn.agent' ? data.text : []))
        .join(' ')
    },
  }
}

export const ended = (client, callId) =>
  until(async () => {
    const call = await client.getCall({ callId })
    return call.ended && call
  })

export const systemOf = (request) => request.messages[0].text

export const INTAKE = {
  instructions: 'You take messages. The caller dials from {{call.from}}.',
  greeting: { say: 'Good morning, {{call.from}}.' },
  collect: { fields: [{ name: 'name' }, { name: 'age', type: 'integer', required: false }] },
}

/** Collects a name after "I am", and hangs up on "bye". */
export function intakeScript({ prompt, results }) {
  if (results.length) return `Noted. ${results[0].text}`
  if (prompt === 'bye') return { text: 'Bye.', calls: [{ name: 'end_call' }] }
  const name = prompt.match(/^I am (.+)/)?.[1]
  return name ? { calls: [{ name: 'collect', args: { name } }] } : `You said ${prompt}`
}
