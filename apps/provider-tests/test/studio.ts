import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { Studio } from '@greenroom/studio'
import { createStudioClient } from '@greenroom/studio-client'
import { createSqliteStores } from '@greenroom/studio-stores'
import { onTestFinished } from 'vitest'

export async function startStudio(targets, { path = ':memory:', ...options } = {}) {
  const stores = createSqliteStores({ path })
  const studio = new Studio(targets, { stores, ui: false, drainMs: 0, ...options })
  await studio.start({ port: 0, log: false, handleSignals: false })
  onTestFinished(() => studio.close())
  return { studio, stores, url: studio.url, api: createStudioClient({ baseUrl: studio.url }) }
}

export function databasePath() {
  const folder = mkdtempSync(join(tmpdir(), 'greenroom-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return join(folder, 'studio.db')
}

/** A scripted model under the specification that a version of the AI SDK takes. */
export const sdkModel = (version, script, options) => ({
  ...scriptedModel(script, options),
  specificationVersion: version,
})

/** Makes the calls, then answers with their results. */
export const calling =
  (...calls) =>
  ({ results }) =>
    results.length ? results.map(({ text }) => text).join('|') : { calls }

/** Reads a run's stream up to and with the first event that matches. */
export async function readUntil(stream, matches) {
  const events = []
  for await (const event of stream) {
    events.push(event)
    if (matches(event)) break
  }
  return events
}
