import type { AgentRunStreamEvent, StepEvent } from '@greenroom/studio-types'
import { plural } from '../format.ts'

type Start = Extract<StepEvent, { type: 'step_start' }>
type End = Extract<StepEvent, { type: 'step_end' }>

export interface Attempt {
  start: Start
  end?: End
  /** The shared state after the attempt, or before it while it runs. */
  shared: Record<string, unknown>
  status: 'running' | 'succeeded' | 'retried' | 'failed' | 'cancelled'
}

export type Exit = 'continue' | 'signal' | 'timeout' | 'terminate' | 'fail'

export const edgeKey = (from: string, exit: Exit, to = ''): string => JSON.stringify([from, exit, to])

/** What the events of a run add up to. Each event costs the same, however long the run. */
export class AttemptLog {
  readonly attempts: Attempt[] = []
  readonly steps = new Map<string, { count: number; last: Attempt }>()
  /** The `edgeKey` of each transition that the run has made. */
  readonly taken = new Set<string>()
  #wokenBy: string | undefined

  apply(event: AgentRunStreamEvent): void {
    const last = this.attempts.at(-1)
    if (event.type === 'step_wake') this.#wokenBy = event.cause
    if (event.type === 'step_start') {
      const cause = this.#wokenBy
      if (last && (cause === 'signal' || cause === 'timeout'))
        this.taken.add(edgeKey(last.start.stepName, cause))
      this.#wokenBy = undefined
      this.#record(this.attempts.length, { start: event, shared: last?.shared ?? {}, status: 'running' })
    }
    if (last?.status !== 'running') return
    if (event.type === 'step_end') {
      const { stepName, directive, shared = last.shared } = event
      this.#record(this.attempts.length - 1, { ...last, end: event, shared, status: statusOf(event) })
      const exit = directive?.kind
      if (exit === 'continue' || exit === 'terminate' || exit === 'fail') {
        this.taken.add(edgeKey(stepName, exit, directive?.stepName))
      }
    } else if (event.type === 'run_status' && event.status === 'cancelled') {
      this.#record(this.attempts.length - 1, { ...last, status: 'cancelled' })
    }
  }

  #record(index: number, attempt: Attempt): void {
    const { stepName } = attempt.start
    const count = (this.steps.get(stepName)?.count ?? 0) + (index === this.attempts.length ? 1 : 0)
    this.attempts[index] = attempt
    this.steps.set(stepName, { count, last: attempt })
  }
}

function statusOf({ status, directive }: End): Attempt['status'] {
  if (directive?.kind === 'retry') return 'retried'
  return directive?.kind === 'fail' ? 'failed' : status
}

/** What came of an attempt, in a few words. */
export function outcomeOf({ end, status }: Attempt): string {
  if (!end) return status === 'running' ? 'Running…' : 'Cancelled'
  if (!end.directive) return end.error?.message ?? ''
  const { kind, stepName, reason, join } = end.directive
  if (join?.length === 0) return 'Had no jobs to wait for'
  const outcomes = {
    continue: `Went to ${stepName}`,
    retry: 'Asked to be retried',
    pause_until_signal: join ? `Paused for ${plural(join.length, 'job')}` : 'Paused for a signal',
    terminate: 'Completed the run',
    fail: 'Failed the run',
  }
  return reason ? `${outcomes[kind]}: ${reason}` : outcomes[kind]
}
