import { sealRunFile } from '@greenroom/agent-core/engine'
import type { JournalEvent, RunFile, StudioStores } from '@greenroom/studio-types'
import { timesOf } from '../runs/index.ts'
import { readStoredRun } from './stored-run.ts'

export async function exportRun(stores: StudioStores, runId: string): Promise<RunFile> {
  const { record, events, history } = await readStoredRun(stores, runId, 'exported')
  const setups: RunFile['setups'] = {}
  for (const event of events) {
    // The instructions of a call go with its session, though a fork may have inherited the turn.
    if (event.type === 'turn_start')
      setups[event.setup] ??= (await stores.runs.setup(event.setup)) ?? { documents: [], tools: [] }
  }
  const { targetId: agentId, status, title: prompt, preview: output, usage } = record
  return sealRunFile({
    summary: { runId, agentId, status, prompt, output, totalTokens: usage.totalTokens, ...timesOf(record) },
    history: await stores.runs.messages(history.threadId, history.end),
    setups,
    events: events.map(detach),
  })
}

/** Without its ties to a session, a conversation in memory or an outer run. */
function detach(event: JournalEvent, index: number): JournalEvent {
  const numbered = { ...event, seq: index + 1 }
  if (numbered.type !== 'run_start' || index > 0) return numbered
  return {
    ...numbered,
    parent: undefined,
    session: undefined,
    options: { ...numbered.options, memory: undefined },
  }
}
