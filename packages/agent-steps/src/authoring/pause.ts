import { NonRetryableError } from '../errors/non-retryable.ts'
import type { Pause } from './directives.ts'

/** Anything that was launched and will report back by signal. */
export interface DispatchHandle<Signal extends string = string> {
  dispatch: { correlationId: string; resultSignal: Signal }
}

export interface PauseOptions<ResumeStep extends string = string, TimeoutStep extends string = string> {
  /** Defaults to the step named in the `pause` declaration. */
  resumeStep?: ResumeStep
  /** Without it the run waits for ever. */
  timeoutMs?: number
  /** Defaults to the declared one. With neither, a timeout fails the run. */
  timeoutStep?: TimeoutStep
  /** Shown to whoever is asked for the signal. */
  output?: unknown
}

type Launch<Signal extends string = string> = DispatchHandle<Signal> | PromiseLike<DispatchHandle<Signal>>
type NamedSignal<Signal extends string = string> = { signal: Signal; correlationId?: string }

/** A name known only as `string` fits any declaration; the engine checks it when the step returns. */
type Known<Name extends string> = string extends Name ? never : Name

/** Pauses until a launched job reports back. Its result is the resumed step's input. */
export function pauseUntilSignal<
  Signal extends string,
  const ResumeStep extends string = never,
  const TimeoutStep extends string = never,
>(
  launch: Launch<Signal>,
  options?: PauseOptions<ResumeStep, TimeoutStep>,
): Promise<Pause<ResumeStep, Known<Signal>, TimeoutStep>>
/** Pauses until the named signal arrives. `correlationId` defaults to the run's id. */
export function pauseUntilSignal<
  const Signal extends string,
  const ResumeStep extends string = never,
  const TimeoutStep extends string = never,
>(
  options: NamedSignal<Signal> & PauseOptions<ResumeStep, TimeoutStep>,
): Pause<ResumeStep, Known<Signal>, TimeoutStep>
export function pauseUntilSignal(
  source: Launch | (NamedSignal & PauseOptions),
  options?: PauseOptions,
): Pause | Promise<Pause> {
  if ('then' in source || 'dispatch' in source) {
    return Promise.resolve(source).then((handle) => pauseOn(handle, options))
  }
  return toPause({ name: source.signal, correlationId: source.correlationId }, source)
}

/**
 * Pauses until every job has reported back. The resumed step gets their results in the same order, and
 * with no jobs it gets `[]` at once.
 */
export function pauseUntilAll<
  Signal extends string,
  const ResumeStep extends string = never,
  const TimeoutStep extends string = never,
>(
  launches: readonly Launch<Signal>[],
  options?: PauseOptions<ResumeStep, TimeoutStep>,
): Promise<Pause<ResumeStep, Known<Signal>, TimeoutStep>>
export async function pauseUntilAll(launches: readonly Launch[], options?: PauseOptions): Promise<Pause> {
  const handles = await Promise.all(launches)
  const [first] = handles
  // Nobody is asked for anything, so as with `goto` the output is the next step's input.
  if (!first) return { ...toPause({ name: '(none)' }, options), join: [], output: [] }
  if (handles.some(({ dispatch }) => dispatch.resultSignal !== first.dispatch.resultSignal)) {
    throw new NonRetryableError('pauseUntilAll needs launches that all report on the same signal')
  }
  return { ...pauseOn(first, options), join: handles.map(({ dispatch }) => dispatch.correlationId) }
}

function pauseOn({ dispatch }: DispatchHandle, options: PauseOptions | undefined): Pause {
  return toPause({ name: dispatch.resultSignal, correlationId: dispatch.correlationId }, options)
}

function toPause(signal: Pause['signal'], options: PauseOptions = {}): Pause {
  const { resumeStep, timeoutMs, timeoutStep, output } = options
  return { kind: 'pause_until_signal', signal, resumeStep, timeoutMs, timeoutStep, output }
}
