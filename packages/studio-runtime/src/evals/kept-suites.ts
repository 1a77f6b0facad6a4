import { type EvalPlan, planSuite, sameNumbers, toolUse, wordOverlap } from '@greenroom/agent-evals'
import type { RuntimeContext } from '../feature.ts'

const PREFIX = 'kept:'

export const keptSuiteId = (agentId: string): string => PREFIX + agentId

/** The agent whose kept runs a suite of this id would have. */
export const keptFor = (evalId: string): string | undefined =>
  evalId.startsWith(PREFIX) ? evalId.slice(PREFIX.length) : undefined

/** Nothing, unless the agent is registered and has cases. */
export async function planKeptSuite(
  { agents, stores }: RuntimeContext,
  agentId: string,
): Promise<EvalPlan | undefined> {
  const cases = agents.has(agentId) ? await stores.keptCases.list(agentId) : []
  if (!cases.length) return undefined
  const { agent, name = agentId } = agents.get(agentId)
  return planSuite({
    id: keptSuiteId(agentId),
    name: `${name}: kept runs`,
    description: 'Runs that were kept as tests. Their tools give the recorded results, and never run.',
    target: agent,
    cases,
    metrics: [toolUse(), sameNumbers(), wordOverlap({ threshold: 0.6 })],
    concurrency: 4,
  })
}
