import { checkRunFile, hashSetup, newId } from '@greenroom/agent-core/engine'
import { type JournalEvent, type RequestSetup, type RunRecord, RunView } from '@greenroom/studio-types'
import type { RuntimeContext } from '../feature.ts'

/**
 * Stores a file in one write, as a run with no session. Every id and hash is made anew, so nothing in a
 * file can overwrite, or pass for, what this Studio has.
 */
export async function importRun({ stores, supervisor }: RuntimeContext, file: unknown): Promise<RunRecord> {
  checkRunFile(file)
  const ids = new Map<string, string>()
  const renamed = (id: string): string => ids.get(id) ?? ids.set(id, newId()).get(id) ?? id
  const runId = renamed(file.events[0]?.runId ?? '')
  const setups = new Map<string, RequestSetup>()

  const events = file.events.map((given): JournalEvent => {
    const event = { ...given, runId: renamed(given.runId) }
    switch (event.type) {
      case 'run_start': {
        const { parent, options = {} } = event
        return {
          ...event,
          session: undefined,
          parent: parent && event.runId !== runId ? { ...parent, id: renamed(parent.id) } : undefined,
          options: {
            ...options,
            memory: undefined,
            trace: options.trace && { ...options.trace, traceId: undefined },
          },
        }
      }
      case 'turn_start': {
        const { hash, setup } = hashSetup(file.setups[event.setup] ?? { documents: [], tools: [] })
        setups.set(hash, setup)
        return { ...event, setup: hash }
      }
      case 'pause_start':
      case 'pause_end': {
        const childRunId = event.runId === runId ? undefined : event.runId
        return {
          ...event,
          pause: { ...event.pause, id: renamed(event.pause.id), runId, childRunId, sessionId: undefined },
        }
      }
      default:
        return event
    }
  })

  const view = new RunView(runId)
  for (const event of events) view.apply(event)
  const [run, ...children] = [...ids.values()].flatMap((id) => view.record(id) ?? [])
  if (!run) throw new TypeError('A checked file starts with its run.')
  const create = { lease: supervisor.lease(), history: file.history }
  await stores.runs.write({ run, fence: 0, events, children, setups, create })
  supervisor.announce(run, [])
  return run
}
