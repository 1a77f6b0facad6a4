import type { EvalChange, EvalTotals, StudioEvalRun, StudioEvalSuiteConfig } from '@greenroom/studio-types'
import { link, withQuery } from '../links.ts'
import type { Tone } from '../ui/tone.ts'

export const CHANGE_TONES: Record<EvalChange, Tone> = {
  regressed: 'danger',
  improved: 'success',
  added: 'info',
  removed: 'warning',
  changed: 'violet',
  unchanged: 'neutral',
}

const TARGET_KINDS = { agent: 'Agent', pipeline: 'Pipeline', steps: 'Step agent', function: 'Function' }

export function describeTarget({ target }: StudioEvalSuiteConfig): string {
  return target ? [TARGET_KINDS[target.kind], target.id].filter(Boolean).join(' ') : ''
}

export function passRate({ passed, total }: EvalTotals): number | undefined {
  return total ? passed / total : undefined
}

export function formatScore(value: number): string {
  return Number.isInteger(value) && Math.abs(value) > 1 ? String(value) : value.toFixed(2)
}

type RunRef = Pick<StudioEvalRun, 'id' | 'suiteId'>

export function runLink({ suiteId, id }: RunRef): string {
  return link('evals', suiteId, 'runs', id)
}

export function comparisonLink(run: RunRef, baseline: RunRef): string {
  return withQuery(`${runLink(run)}/comparison`, { baseline: baseline.id })
}

/** The run that another is compared with by default: the last one before it that finished. */
export function previousRun(run: StudioEvalRun, newestFirst: StudioEvalRun[]): StudioEvalRun | undefined {
  return newestFirst.find((other) => other.status === 'completed' && other.startedAt < run.startedAt)
}
