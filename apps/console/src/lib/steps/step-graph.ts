import type { StepRun, StudioStepAgent } from '@greenroom/studio-types'
import type { GraphEdge, GraphNode } from '#lib/graph/graph.ts'
import { type AttemptLog, edgeKey } from './attempt-log.ts'

// No step can have these ids, since a step's id is its name after a prefix.
const START = 'start'
const DONE = 'done'
const FAILED = 'failed'

export const nodeIdOf = (stepName: string): string => `step:${stepName}`
export const stepNameOf = (nodeId: string): string => nodeId.slice('step:'.length)

/** The graph of a manifest, lit up with a run if there is one. */
export function stepGraph(
  { entry, steps }: StudioStepAgent['manifest'],
  run?: StepRun,
  log?: AttemptLog,
): { nodes: GraphNode[]; edges: GraphEdge[] } {
  const nodes: GraphNode[] = [{ id: START, label: 'Start', marker: true, status: run && 'completed' }]
  const edges: GraphEdge[] = [{ from: START, to: nodeIdOf(entry), taken: run !== undefined }]

  for (const [name, { description, transitions }] of Object.entries(steps)) {
    const from = nodeIdOf(name)
    const { count = 0, last } = log?.steps.get(name) ?? {}
    const isCurrent = run?.stepName === name && run.status !== 'completed'
    const status =
      isCurrent && last?.status !== 'running' && run.status !== 'running' ? run.status : last?.status
    nodes.push({
      id: from,
      label: name,
      detail: description ?? undefined,
      status,
      badge: count > 1 ? `×${count}` : undefined,
    })

    const taken = (...exit: Parameters<typeof edgeKey>) => log?.taken.has(edgeKey(...exit))
    for (const transition of transitions) {
      if (transition.kind === 'continue') {
        edges.push({
          from,
          to: nodeIdOf(transition.target),
          taken: taken(name, 'continue', transition.target),
        })
      } else if (transition.kind === 'pause') {
        const { signal, resumeStep, timeoutStep } = transition
        edges.push({
          from,
          to: nodeIdOf(resumeStep),
          label: signal,
          dashed: true,
          taken: taken(name, 'signal'),
        })
        if (timeoutStep) {
          edges.push({
            from,
            to: nodeIdOf(timeoutStep),
            label: 'timeout',
            dashed: true,
            taken: taken(name, 'timeout'),
          })
        }
      } else {
        edges.push({
          from,
          to: transition.kind === 'fail' ? FAILED : DONE,
          taken: taken(name, transition.kind),
        })
      }
    }
  }

  for (const [id, label, status] of [
    [DONE, 'Done', 'completed'],
    [FAILED, 'Failed', 'failed'],
  ] as const) {
    if (edges.some(({ to }) => to === id)) {
      nodes.push({ id, label, marker: true, status: run?.status === status ? status : undefined })
    }
  }
  return { nodes, edges }
}
