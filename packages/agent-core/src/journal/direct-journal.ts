import { AsyncLocalStorage } from 'node:async_hooks'
import { Journal, newId, type RunHost } from './journal.ts'

const replacements = new AsyncLocalStorage<RunHost['replaceTool']>()

/** The journal of a run that code starts by itself, as with `agent.prompt()` or `pipeline.run()`. */
export function directJournal(host: RunHost): Journal {
  return new Journal(newId(), { ...host, replaceTool: replacements.getStore() })
}

/** Replaces the tools of every direct run that `work` starts, however deep or late. */
export function replacingTools<Value>(replaceTool: RunHost['replaceTool'], work: () => Value): Value {
  return replacements.run(replaceTool, work)
}
