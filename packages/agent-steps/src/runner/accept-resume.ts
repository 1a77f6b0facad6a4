import { type ResumeOptions, resetForResume } from '../run/resume.ts'
import type { StepRunState } from '../run/run-state.ts'
import { assertInputFits, toStepInput } from './accept-input.ts'
import type { StepRunner } from './step-runner.ts'

/** The run as `resetForResume` leaves it, once the step's schema has passed the input, be it new or kept. */
export async function acceptResume(
  runner: StepRunner,
  run: StepRunState,
  options: ResumeOptions = {},
): Promise<StepRunState> {
  const resumed = resetForResume(runner.manifest, run, options)
  if (options.fromStepInput !== undefined) resumed.input = toStepInput(resumed.stepName, resumed.input)
  await assertInputFits(runner, resumed.stepName, resumed.input)
  return resumed
}
