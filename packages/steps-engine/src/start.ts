import { type AgentManifest, startRun } from '@greenroom/agent-steps'
import type { JournalEventOf, JsonObject } from '@greenroom/studio-types'
import { openRun, previewOf } from '@greenroom/studio-types/views'
import { asJson } from './run/facts.ts'
import type { Origin, Snapshot } from './run/snapshot.ts'
import { newRunId, runIdFor } from './run-id.ts'
import { ignoreConflict, type Supervisor } from './supervisor.ts'

export interface NewRun {
  manifest: AgentManifest
  origin: Origin
  /** Runs with the same key are one run. */
  key?: string[]
  name?: string
  /** What lists show for the run, if not its input. */
  title?: unknown
  parentId?: string
  metadata?: JsonObject
}

/** Starts a run, or gives the one that its key already started. */
export async function createRun(supervisor: Supervisor, run: NewRun): Promise<Snapshot> {
  const { manifest, origin, title = origin.input, key, name, parentId, metadata } = run
  const runId = key ? runIdFor(...key) : newRunId()
  const started: JournalEventOf<'run_start'> = {
    type: 'run_start',
    seq: 1,
    at: Date.now(),
    runId,
    kind: 'steps',
    targetId: manifest.name,
    name,
    parent: parentId === undefined ? undefined : { id: parentId },
    options: metadata && { metadata },
    input: asJson(origin.input),
  }
  const preview = previewOf(asJson(title) ?? null)
  const record = { ...openRun(started), title: preview === '{}' ? undefined : preview }
  const draft = { record, fence: 0, origin, state: startRun(manifest, runId, origin.input) }
  return (await supervisor.create(draft, started).catch(ignoreConflict)) ?? supervisor.load(runId)
}
