import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { createStudioClient } from '@greenroom/studio-client'
import { createSqliteStores } from '@greenroom/studio-stores'
import { createValidator, routes } from '@greenroom/studio-types'
import { expect, onTestFinished, vi } from 'vitest'
import { Studio } from '../../src/index.ts'

vi.setConfig({ testTimeout: 30_000, expect: { poll: { timeout: 15_000 } } })

export const builder = (id, script = 'Hello', options = undefined) =>
  new AgentBuilder(id, scriptedModel(script, options))

export const tool = (name, options = {}) =>
  createTool({ name, description: name, input: { type: 'object' }, execute: () => `${name} ran`, ...options })

/** Calls the tool, then answers with its result. */
export const calling =
  (name) =>
  ({ results }) =>
    results[0]?.text ?? { calls: [{ name }] }

/**
 * Serves a Studio on a database of its own. `targets` may be a function of the stores, and is called
 * again by `restart`. Every answer that `api` gives has been checked against its route's schema.
 */
export async function serve(targets, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'greenroom-inspectors-'))
  let studio
  let client
  async function start() {
    const stores = createSqliteStores({ path: join(folder, 'studio.db') })
    studio = new Studio(typeof targets === 'function' ? targets(stores) : targets, {
      stores,
      ui: false,
      drainMs: 0,
      ...options,
    })
    await studio.start({ port: 0, log: false, handleSignals: false })
    client = createStudioClient({ baseUrl: studio.url, reconnectForMs: 0 })
  }
  await start()
  onTestFinished(async () => {
    await studio.close()
    rmSync(folder, { recursive: true })
  })
  const checked = (name) => async (input) => {
    const answer = await client[name](input)
    const { response } = routes[name]
    if (response && !input?.stream) expect(createValidator(response, name)(answer)).toBeUndefined()
    return answer
  }
  const api = Object.fromEntries(Object.keys(routes).map((name) => [name, checked(name)]))

  const until = async (runId, status) =>
    expect.poll(async () => (await api.getRun({ runId })).status).toBe(status)
  return {
    api,
    until,
    statusOf: async (path) => (await fetch(studio.url + path)).status,
    close: () => studio.close(),
    restart: () => studio.close().then(start),
    launch: async (request) => (await api.runAgent({ ...request, stream: true })).runId,
    /** Waits for a run to ask, and gives its approval. */
    async asked(runId) {
      await until(runId, 'paused')
      return (await api.listApprovals({ runId, status: 'pending' })).approvals[0]
    },
    async requestsOf(runId) {
      const { observations } = await api.getTrace({ traceId: runId })
      return observations.filter(({ kind }) => kind === 'generation').map(({ input }) => input)
    },
  }
}

/** A hook that keeps each request as the model was sent it. */
export function requestLog() {
  const sent = []
  return { sent, onCompletionCall: ({ request }) => void sent.push(JSON.parse(JSON.stringify(request))) }
}
