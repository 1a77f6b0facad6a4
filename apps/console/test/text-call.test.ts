import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { TextCall } from '../src/lib/builder/try/text-call.svelte.ts'

const gateway = { api: { url: () => '/v1/chat' }, query: {} }
let sockets = []

beforeEach(() => {
  sockets = []
  const plain = (value: unknown) => value
  vi.useFakeTimers()
  vi.stubGlobal('$state', Object.assign(plain, { raw: plain }))
  vi.stubGlobal('location', new URL('http://localhost/'))
  vi.stubGlobal(
    'WebSocket',
    class {
      constructor(url: URL) {
        sockets.push(Object.assign(this, { url: url.href }))
      }
    },
  )
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

function close(code: number): void {
  sockets.at(-1).onclose({ code, reason: '' })
  vi.runAllTimers()
}

it.each([1006, 1012])('takes a call up again after a close with %i, until it is refused', (code) => {
  const call = new TextCall(gateway, { agent: 'desk' }, () => {})
  sockets[0].onopen()
  sockets[0].onmessage({ data: JSON.stringify({ seq: 1, call: 'one', type: 'call.started', data: {} }) })
  close(code)
  expect(call.status).toBe('connecting')
  expect(sockets[1].url).toContain('call=one')
  close(1008)
  expect(call.status).toBe('ended')
})

it('does not wait for a call that never began', () => {
  const call = new TextCall(gateway, { agent: 'desk' }, () => {})
  close(1006)
  expect(call.status).toBe('ended')
})
