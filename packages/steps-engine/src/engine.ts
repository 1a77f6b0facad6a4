import { isDeepStrictEqual } from 'node:util'
import { acceptInput, createStudioClient, type StudioClient } from '@greenroom/agent-steps'
import type { StepCommitListener, StepEngine, StepRun, StepRunOptions } from '@greenroom/studio-types'
import { notFound, StudioError } from '@greenroom/studio-types/views'
import { cancel } from './cancel.ts'
import { Catalog } from './catalog.ts'
import { createJobHost } from './jobs/job-host.ts'
import { assertValidSettings, DEFAULT_POLL_MS, type StepEngineOptions } from './options.ts'
import { refusing } from './refusals.ts'
import { resume } from './resume.ts'
import { readSnapshot, type Snapshot, viewOf } from './run/snapshot.ts'
import { restoreInput } from './run/stowed-join.ts'
import { sendSignal } from './signals.ts'
import { createRun } from './start.ts'
import type { Supervisor, SupervisorContext } from './supervisor.ts'
import { Watchers } from './watchers.ts'

export interface StandaloneStepEngine extends StepEngine {
  /** Starts a run and waits until it pauses or ends. */
  run(agent: string, input?: unknown, options?: StepRunOptions): Promise<StepRun>
  /** What steps have as `ctx.studio`, for use outside a run. */
  readonly studio: StudioClient
}

/** The methods of an engine. They are the same whichever supervisor makes its runs go on. */
export function assembleEngine(
  options: StepEngineOptions,
  supervise: (context: SupervisorContext) => Supervisor,
): StandaloneStepEngine {
  assertValidSettings(options)
  const { stores, agentHost, onError = console.error, pollMs = DEFAULT_POLL_MS } = options
  const catalog = new Catalog(options)
  const listeners = new Set<StepCommitListener>()
  const watchers = new Watchers((runId) => supervisor.load(runId), pollMs)
  const view = async (run: Snapshot) => viewOf(await restoreInput(stores.runs, run), catalog)

  const engine: StepEngine = {
    agents: catalog.agents,

    async start(agent, value, { idempotencyKey, metadata, parentId, organizationId, tenantId } = {}) {
      if (!catalog.isAgent(agent)) throw notFound('step agent', agent)
      const runner = catalog.require(agent)
      const { manifest } = runner
      const input = await refusing(() => acceptInput(runner, manifest.entry, value))
      const key =
        idempotencyKey === undefined
          ? undefined
          : ['start', agent, organizationId ?? '', tenantId ?? '', idempotencyKey]
      const run = await createRun(supervisor, {
        manifest,
        origin: { input, organizationId, tenantId },
        key,
        metadata,
        parentId,
      })
      if (!isDeepStrictEqual(run.origin.input, input)) {
        throw new StudioError(
          'conflict',
          `That idempotency key started run ${run.record.id}, with another input.`,
        )
      }
      return view(run)
    },

    get: async (runId) => view(await supervisor.load(runId)),
    wait: async (runId, wait = {}) => view(await watchers.wait(runId, wait)),
    cancel: async (runId) => view(await cancel(runId, supervisor, options)),
    signal: (signal) =>
      sendSignal(signal, {
        store: stores.steps,
        catalog,
        wake: (runId) => supervisor.wake(runId).catch(onError),
      }),

    async listWaiting(page) {
      const { items, nextCursor } = await stores.steps.waiting({ ...page, exceptSignals: catalog.jobSignals })
      return {
        items: items
          .map((stored) => viewOf(readSnapshot(stored), catalog))
          .map(({ shared, stepInput, ...summary }) => summary),
        nextCursor,
      }
    },

    resume: (runId, from = {}) =>
      refusing(async () => view(await resume(runId, from, { supervisor, catalog, runs: stores.runs }))),

    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },

    async close() {
      await supervisor.close()
      watchers.close()
    },
  }

  const host = createJobHost({
    engine,
    runs: stores.runs,
    catalog,
    agentHost,
    create: (run) => createRun(supervisor, run),
  })
  const supervisor: Supervisor = supervise({
    options,
    catalog,
    host,
    onError,
    onCommit(run, events) {
      watchers.noteCommit(run)
      for (const listener of listeners) {
        try {
          listener(run.record, events)
        } catch (error) {
          onError(error)
        }
      }
    },
  })

  return {
    ...engine,
    studio: createStudioClient(host),
    run: async (...args) => engine.wait((await engine.start(...args)).runId),
  }
}
