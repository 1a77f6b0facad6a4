import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createStudioClient } from '@greenroom/studio-client'
import studioHttp from '@greenroom/studio-http'
import { createStudioRuntime } from '@greenroom/studio-runtime'
import { createPostgresStores, createSqliteStores } from '@greenroom/studio-stores'
import Fastify from 'fastify'
import pg from 'pg'
import { expect, onTestFinished, vi } from 'vitest'
import { z } from 'zod'

const connectionString = process.env.GREENROOM_TEST_POSTGRES_URL

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'greenroom-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A new database. Each call of the result opens it once more. */
export function sqlite() {
  const path = join(scratchFolder(), 'studio.db')
  return Object.assign(() => createSqliteStores({ path }), { options: { path } })
}

export function postgres() {
  const options = { connectionString, schema: `test_${randomUUID().replaceAll('-', '')}` }
  onTestFinished(async () => {
    const client = new pg.Client({ connectionString })
    await client.connect()
    await client.query(`drop schema if exists ${options.schema} cascade`)
    await client.end()
  })
  return Object.assign(() => createPostgresStores(options), { options })
}

export const hasPostgres = Boolean(connectionString || process.env.CI)
export const databases = Object.entries(hasPostgres ? { sqlite, postgres } : { sqlite })

/** A server on a real socket, with a client. */
export async function serve(targets, { open = sqlite(), port = 0, plugin, ...options } = {}) {
  const stores = open()
  const runtime = createStudioRuntime(targets, { stores, drainMs: 0, ...options })
  const app = Fastify({ forceCloseConnections: true })
  await app.register(studioHttp, { runtime, ...plugin })
  const baseUrl = await app.listen({ host: '127.0.0.1', port })
  let closed
  const close = () => {
    closed ??= app.close().then(() => stores.close())
    return closed
  }
  onTestFinished(close)
  const client = createStudioClient({ baseUrl, reconnectForMs: 20_000 })
  const post = (path, body) =>
    fetch(baseUrl + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
  return { app, client, baseUrl, post, runtime, stores, close, port: app.server.address().port }
}

export const builder = (script, id = 'agent') => new AgentBuilder(id, scriptedModel(script))

/** Makes the calls and then answers with their results. To `hello` it only says `Hi`. */
export const calling =
  (...calls) =>
  ({ prompt, results }) => {
    if (prompt === 'hello') return 'Hi'
    return results.length ? results.map(({ text }) => text).join('|') : { calls }
  }

export function spyTool(name, options = {}) {
  const execute = vi.fn(options.execute ?? (() => `${name} ran`))
  return Object.assign(
    createTool({ name, description: name, input: z.looseObject({}), ...options, execute }),
    { spy: execute },
  )
}

export const never = () => new Promise(() => {})

/** A model whose deltas the test sends one by one. */
export function handModel() {
  const calls = []
  const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }
  const model = {
    specificationVersion: 'v4',
    provider: 'hand',
    modelId: 'hand',
    async doStream({ abortSignal: signal, prompt }) {
      const stream = new ReadableStream({
        start: (controller) =>
          void calls.push({
            signal,
            prompt,
            say: (delta) => controller.enqueue({ type: 'text-delta', id: 't', delta }),
            finish(unified = 'stop') {
              controller.enqueue({ type: 'finish', finishReason: { unified }, usage })
              controller.close()
            },
          }),
      })
      return { stream }
    },
  }
  return { model, call: (index = 0) => until(() => calls[index]) }
}

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 10 })

export async function reaches(client, runId, status) {
  await expect
    .poll(async () => (await client.getRun({ runId })).status, { timeout: 20_000, interval: 20 })
    .toBe(status)
  return client.getRun({ runId })
}

export async function collect(stream) {
  const events = []
  for await (const event of await stream) events.push(event)
  return events
}

/** Reads in the background. `events` fills as they come, and `done` gives them all. */
export function watch(stream) {
  const events = []
  const done = (async () => {
    for await (const event of await stream) events.push(event)
    return events
  })()
  done.catch(() => {})
  return { events, done }
}

export const textOf = (events) =>
  events.map((event) => (event.type === 'text_delta' ? event.delta : '')).join('')
export const seqsOf = (events) => events.flatMap(({ seq }) => seq ?? [])
export const countTo = (length, from = 1) => Array.from({ length }, (_, index) => from + index)

/** Starts a streamed run in a new session. */
export async function start(client, message = 'Go', agentId = 'agent') {
  const { id: sessionId } = await client.createSession({ agentId })
  const controller = new AbortController()
  onTestFinished(() => controller.abort())
  const stream = await client.runAgent({ agentId, sessionId, message, stream: true }, controller)
  return { sessionId, runId: stream.runId, disconnect: () => controller.abort(), ...watch(stream) }
}
