import {
  finishedCalls,
  isRecord,
  type KeptCase,
  StudioError,
  textOf,
  withRecalled,
} from '@greenroom/studio-types'
import { keptSuiteId } from '../evals/kept-suites.ts'
import type { RuntimeContext } from '../feature.ts'
import { readStoredRun } from './stored-run.ts'

/** Keeping a run again replaces its case. */
export async function keepRun(
  { agents, stores }: RuntimeContext,
  { runId, expected }: { runId: string; expected?: string },
): Promise<{ evalId: string; case: KeptCase }> {
  const { record, prompt, events, history } = await readStoredRun(stores, runId, 'kept')
  const refusal = (why: string): StudioError => new StudioError('conflict', `The run cannot be kept: ${why}`)
  if (!agents.has(record.targetId))
    throw refusal(`the agent ${JSON.stringify(record.targetId)} is not registered.`)
  if (record.status !== 'completed' && expected === undefined)
    throw refusal(`it is ${record.status}, so it has no answer. Give the expected one.`)

  const own = events.filter((event) => event.runId === runId)
  const recalled = own.find((event) => event.type === 'memory_load')
  const earlier = withRecalled(await stores.runs.messages(history.threadId, history.end), recalled)
  const isText =
    !earlier.length && prompt.role === 'user' && prompt.content.every(({ type }) => type === 'text')
  const refused = own.findLast((event) => event.type === 'run_end')?.output
  const reply = own.findLast((event) => event.type === 'turn_end')
  const toolResults = finishedCalls(events).map(({ call }) => call)
  const keptCase: KeptCase = {
    id: runId,
    input: isText ? textOf(prompt) : [...earlier, prompt],
    expected: expected ?? (reply ? textOf(reply.message) : String(refused ?? '')),
    expectedTools: toolResults.flatMap(({ agent, name, args }) =>
      agent === undefined ? { name, args: isRecord(args) ? args : undefined } : [],
    ),
    toolResults,
    // No tool runs in such a case, and a rejection is among its results.
    approvals: true,
    metadata: { keptAt: new Date().toISOString() },
  }
  await stores.keptCases.put(record.targetId, keptCase)
  return { evalId: keptSuiteId(record.targetId), case: keptCase }
}
