import type { CallSummary } from '@greenroom/studio-types'
import type { Tone } from '../../ui/tone.ts'

/** Judges get a minute. A call with no verdicts after this has lost its gateway. */
const JUDGING_S = 90

/** How a persona's call went. It has passed only if a yes-or-no judge said so and none failed to answer. */
export function resultOf({ ended, verdicts }: CallSummary): { status: string; label: string; tone?: Tone } {
  if (!ended) return { status: 'running', label: 'Calling' }
  if (!verdicts && Date.now() / 1000 - ended.ended_at < JUDGING_S)
    return { status: 'running', label: 'Judging' }
  const has = (wanted: string) => verdicts?.some(({ outcome }) => outcome === wanted)
  if (has('broken') || ended.reason === 'error') return { status: 'failed', label: 'Failed' }
  if (!verdicts || has('failed')) return { status: 'failed', label: 'Not judged', tone: 'warning' }
  return has('held')
    ? { status: 'ended', label: 'Passed', tone: 'success' }
    : { status: 'ended', label: 'Ended' }
}
