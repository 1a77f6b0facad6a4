import { AgentError } from '../errors/agent-error.ts'
import type { AgentManifest, ManifestTransition } from './manifest.ts'

export interface GraphValidation {
  errors: string[]
  warnings: string[]
}

export function validateGraph(manifest: AgentManifest): GraphValidation {
  const steps = Object.entries(manifest.steps)
  const successors = new Map(steps.map(([name, step]) => [name, step.transitions.flatMap(targetsOf)]))
  const predecessors = new Map(steps.map(([name]): [string, string[]] => [name, []]))
  const errors: string[] = []
  const warnings: string[] = []

  const hasEntry = successors.has(manifest.entry)
  if (!hasEntry) errors.push(`The entry step "${manifest.entry}" does not exist`)
  for (const [name, step] of steps) {
    if (step.transitions.length === 0) errors.push(`Step "${name}" declares no transition`)
    for (const target of successors.get(name) ?? []) {
      if (successors.has(target)) predecessors.get(target)?.push(name)
      else errors.push(`Step "${name}" leads to "${target}", which does not exist`)
    }
  }

  const endings = steps.filter(([, step]) => step.transitions.some(endsRun)).map(([name]) => name)
  if (endings.length === 0) warnings.push('No step can end the run')
  const reached = reachable([manifest.entry], successors)
  const canEnd = reachable(endings, predecessors)
  for (const [name] of steps) {
    if (hasEntry && !reached.has(name)) warnings.push(`Step "${name}" cannot be reached from the entry`)
    if (endings.length > 0 && !canEnd.has(name)) warnings.push(`Step "${name}" has no route to an ending`)
  }
  return { errors, warnings }
}

/** Throws one error that lists every fault of the graph, or returns its warnings. */
export function assertValidGraph(manifest: AgentManifest): string[] {
  const { errors, warnings } = validateGraph(manifest)
  if (errors.length > 0) {
    throw new AgentError([`The graph of "${manifest.name}" is not valid:`, ...errors].join('\n- '))
  }
  return warnings
}

const endsRun = ({ kind }: ManifestTransition) => kind === 'terminate' || kind === 'fail'

function targetsOf(transition: ManifestTransition): string[] {
  if (transition.kind === 'continue') return [transition.target]
  if (transition.kind !== 'pause') return []
  return transition.timeoutStep ? [transition.resumeStep, transition.timeoutStep] : [transition.resumeStep]
}

function reachable(from: string[], edges: Map<string, string[]>): Set<string> {
  const seen = new Set(from)
  for (const name of seen) {
    for (const next of edges.get(name) ?? []) seen.add(next)
  }
  return seen
}
