import {
  clip,
  type JournalEvent,
  type RequestSetup,
  type Retrieved,
  type RunStarted,
  type StudioKnowledgeEvidence,
  type StudioStores,
  textOf,
  traceIdOf,
  withRetrieved,
} from '@greenroom/studio-types'
import { generationName } from '../traces/agent-spans.ts'
import { spanIdOf } from '../traces/span-tree.ts'

/** The trace has the whole of each. */
const EXCERPT_LENGTH = 400

const setupsOf = (events: JournalEvent[]): string[] =>
  events.flatMap((event) => (event.type === 'turn_start' ? event.setup : []))

/** One entry for each model call of the latest traces that carried a document or a tool, or searched for one. */
export async function recentEvidence(
  { runs }: StudioStores,
  { agentId, limit }: { agentId?: string; limit: number },
): Promise<StudioKnowledgeEvidence[]> {
  const { items } = await runs.list({ limit, targetId: agentId, kind: 'agent' })
  const journals = await Promise.all(items.map(({ id }) => runs.events(id)))
  const setups = new Map<string, RequestSetup | undefined>()
  for (const hash of new Set(journals.flatMap(setupsOf))) setups.set(hash, await runs.setup(hash))

  return items.flatMap((run, index) => {
    const starts = new Map<string, RunStarted>()
    const retrievals = new Map<string, Retrieved>()
    return (journals[index] ?? []).flatMap((event): StudioKnowledgeEvidence | [] => {
      const { runId } = event
      if (event.type === 'run_start') starts.set(runId, event)
      if (event.type === 'retrieval_end') retrievals.set(runId, event)
      const setup = event.type === 'turn_start' && setups.get(event.setup)
      if (!setup) return []
      const [start, retrieved] = [starts.get(runId), retrievals.get(runId)]
      const { documents, tools } = withRetrieved(setup, retrieved)
      if (!retrieved && documents.length + tools.length === 0) return []
      return {
        traceId: traceIdOf(run),
        runId,
        agentId: start?.targetId ?? run.targetId,
        sessionId: run.sessionId ?? '',
        observationId: spanIdOf(event.seq),
        observationName: generationName(event.turn),
        turn: event.turn,
        startedAt: new Date(event.at).toISOString(),
        query: start?.message && clip(textOf(start.message), EXCERPT_LENGTH),
        documentCount: documents.length,
        toolCount: tools.length,
        documents: documents.map((document) => ({ ...document, text: clip(document.text, EXCERPT_LENGTH) })),
        tools: tools.map(({ name }) => name),
        retrievedTools: retrieved?.tools.map(({ name, score }) => ({ name, score })) ?? [],
      }
    })
  })
}
