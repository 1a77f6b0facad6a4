import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { connect } from 'node:http2'
import { setTimeout as sleep } from 'node:timers/promises'
import cors from '@fastify/cors'
import { Feed, FileReply, RunReply } from '@greenroom/studio-runtime'
import { StudioError } from '@greenroom/studio-types'
import type { FastifyServerOptions } from 'fastify'
import { describe, expect, it, vi } from 'vitest'
import { hostApp, listen, loggingHost, mount } from './harness.ts'

const run = { method: 'POST', url: '/agents/a/runs' } as const

/** A feed that stays silent until it is closed. */
function quietFeed() {
  const closed = new AbortController()
  async function* batches() {
    if (!closed.signal.aborted) await once(closed.signal, 'abort')
    yield [{ type: 'last' }]
  }
  return { feed: new Feed(batches(), () => closed.abort()), closed: closed.signal }
}

/** A feed of large batches without end. */
function floodingFeed() {
  const state = { pulled: 0, ended: false }
  async function* batches() {
    try {
      for (; ; state.pulled++) yield ['x'.repeat(2 ** 20)]
    } finally {
      state.ended = true
    }
  }
  return { feed: new Feed(batches(), () => {}), state }
}

const open = (url: string) => new Promise<IncomingMessage>((resolve) => get(url, resolve))

describe('JSON', () => {
  it('has the status of its route and is never cached', async () => {
    const { app } = mount({}, { deleteSession: () => undefined })
    const created = await app.inject({ method: 'POST', url: '/sessions', payload: { agentId: 'a' } })
    expect([created.statusCode, created.headers['cache-control']]).toEqual([201, 'no-store'])
    const deleted = await app.inject({ method: 'DELETE', url: '/sessions/s' })
    expect([deleted.statusCode, deleted.body]).toEqual([204, ''])
  })

  it('names the run on success and on failure', async () => {
    const runAgent = ({ agentId }: Record<string, unknown>) =>
      new RunReply(
        'r1',
        agentId === 'a'
          ? Promise.resolve({ output: 'Hi' })
          : Promise.reject(new StudioError('conflict', 'Stopped.', { a: 1 })),
        () => {},
      )
    const { app } = mount({}, { runAgent })
    const done = await app.inject(run)
    expect([done.headers['x-run-id'], done.json()]).toEqual(['r1', { output: 'Hi' }])
    const failed = await app.inject({ ...run, url: '/agents/b/runs' })
    expect([failed.statusCode, failed.headers['x-run-id'], failed.headers['cache-control']]).toEqual([
      409,
      'r1',
      'no-store',
    ])
    expect(failed.json()).toEqual({ error: { code: 'conflict', message: 'Stopped.', details: { a: 1 } } })
  })

  it('stops waiting for a run when the client goes', async () => {
    const close = vi.fn()
    const { app, calls } = mount({}, { runAgent: () => new RunReply('r1', new Promise(() => {}), close) })
    const client = new AbortController()
    const answer = fetch(`${await listen(app)}${run.url}`, { method: 'POST', signal: client.signal })
    await expect.poll(() => calls, { timeout: 20_000 }).toHaveLength(1)
    client.abort()
    await expect(answer).rejects.toThrow()
    await expect.poll(() => close, { timeout: 20_000 }).toHaveBeenCalledOnce()
  })

  it('reduces any other error to its name, code and message, in the answer and the log', async () => {
    const error = Object.assign(new Error('Bad key'), {
      statusCode: 401,
      headers: { key: 'sk-123' },
      self: {},
    })
    error.self = error
    const { host, lines } = loggingHost()
    const response = await mount({}, { runAgent: () => Promise.reject(error) }, host).app.inject(run)
    expect(response.statusCode).toBe(500)
    expect(response.json().error).toEqual({
      code: 'internal_error',
      message: 'Bad key',
      details: { name: 'Error', message: 'Bad key' },
    })
    expect(lines.join()).toContain('Bad key')
    expect(lines.join()).not.toContain('sk-123')
  })

  it('reports an answer that JSON cannot hold', async () => {
    const response = await mount({}, { runAgent: () => ({ count: 1n }) }).app.inject(run)
    expect([response.statusCode, response.json().error.code]).toEqual([500, 'internal_error'])
  })
})

it('sends a file with its own headers', async () => {
  const bytes = Uint8Array.of(9, 0, 255, 10).subarray(1)
  const { app } = mount({}, { readSandboxFile: () => new FileReply(bytes, { 'content-type': 'image/png' }) })
  const response = await app.inject('/sandboxes/s/files/content?path=a.png')
  expect([...response.rawPayload]).toEqual([0, 255, 10])
  expect(response.headers).toMatchObject({ 'content-type': 'image/png', 'content-length': '3' })
})

describe('a stream', () => {
  it("is NDJSON with the run's id and the host's headers", async () => {
    async function* batches() {
      yield [{ delta: 'a\n' }, { delta: 'é' }]
      yield []
      yield [{ type: 'final' }]
    }
    const host = hostApp()
    host.register(cors, { origin: 'https://app.example' })
    const { app } = mount({ auth: () => true }, { runAgent: () => new Feed(batches(), () => {}, 'r1') }, host)
    const response = await app.inject({ ...run, headers: { origin: 'https://app.example' } })
    expect(response.body).toBe('{"delta":"a\\n"}\n{"delta":"é"}\n{"type":"final"}\n')
    expect(response.headers).toMatchObject({
      'content-type': 'application/x-ndjson; charset=utf-8',
      'cache-control': 'no-cache, no-transform',
      'x-run-id': 'r1',
      'access-control-allow-origin': 'https://app.example',
    })
  })

  it('opens before its first event, and closes its feed when the client goes', async () => {
    const { feed, closed } = quietFeed()
    const { app } = mount({ heartbeatMs: 600_000 }, { observe: () => feed })
    const response = await open(`${await listen(app)}/observability/events`)
    expect([response.statusCode, closed.aborted]).toEqual([200, false])
    response.destroy()
    await once(closed, 'abort')
  })

  it('closes a feed whose client left before it opened', async () => {
    const { feed, closed } = quietFeed()
    const host = hostApp()
    const left = new Promise((resolve) =>
      host.server.once('connection', (socket) => socket.once('close', resolve)),
    )
    const observe = async () => {
      request.destroy()
      await left
      return sleep(1, feed)
    }
    const request = get(`${await listen(mount({}, { observe }, host).app)}/observability/events`).on(
      'error',
      () => {},
    )
    await expect.poll(() => closed.aborted, { timeout: 20_000 }).toBe(true)
  })

  it('has heartbeats while it is quiet', async () => {
    const { app } = mount({ heartbeatMs: 5 }, { observe: () => quietFeed().feed })
    const response = await open(`${await listen(app)}/observability/events`)
    const [chunk] = await once(response, 'data')
    expect(String(chunk)).toMatch(/^(\{"type":"heartbeat"}\n)+$/)
    response.destroy()
  })

  it('pulls no more than a stalled client has room for, and is cut off at shutdown', async () => {
    const { feed, state } = floodingFeed()
    const { app } = mount({}, { observe: () => feed }, hostApp({ forceCloseConnections: false }))
    const response = await open(`${await listen(app)}/observability/events`)
    response.on('error', () => {})
    await app.close()
    await expect.poll(() => state.ended).toBe(true)
    expect(state.pulled).toBeLessThan(64)
  })

  it('goes on after a batch that fills the socket', async () => {
    const lines = ['a', 'b', 'c'].map((letter) => letter.repeat(2 ** 20))
    async function* batches() {
      for (const line of lines) yield [line]
    }
    const { app } = mount({}, { observe: () => new Feed(batches(), () => {}) })
    const text = await (await fetch(`${await listen(app)}/observability/events`)).text()
    expect(text).toBe(lines.map((line) => `"${line}"\n`).join(''))
  })

  it('is sent to its end at shutdown', async () => {
    const { feed } = quietFeed()
    const { app, runtime } = mount({}, { observe: () => feed }, hostApp({ forceCloseConnections: false }))
    runtime.close.mockImplementation(async () => feed.close())
    const response = await fetch(`${await listen(app)}/observability/events`)
    await app.close()
    expect(await response.text()).toBe('{"type":"last"}\n')
  })

  it('lets go of its feed when a client of an HTTP/2 host leaves', async () => {
    const { feed, state } = floodingFeed()
    const { app } = mount({}, { observe: () => feed }, hostApp({ http2: true } as FastifyServerOptions))
    const client = connect(await listen(app))
    await once(client.request({ ':path': '/observability/events' }), 'data')
    client.destroy()
    await expect.poll(() => state.ended, { timeout: 20_000 }).toBe(true)
  })

  it('breaks off when its feed fails', async () => {
    async function* batches() {
      yield [{ type: 'first' }]
      throw new Error('The disk is gone')
    }
    const { host, lines } = loggingHost()
    const { app } = mount({}, { observe: () => new Feed(batches(), () => {}) }, host)
    const url = `${await listen(app)}/observability/events`
    await expect(fetch(url).then((response) => response.text())).rejects.toThrow()
    expect(lines.join()).toContain('The disk is gone')
  })
})
