import { StepInputValidationError } from '../errors/non-retryable.ts'
import { toPayload } from '../json.ts'
import type { StepRunner } from './step-runner.ts'

/** `value` as it would be stored for a step: JSON within the size limit, and `{}` when it is missing. */
export function toStepInput(stepName: string, value: unknown): unknown {
  const refuse = (reason: string) =>
    new StepInputValidationError(stepName, [{ path: [], message: `it ${reason}` }])
  const input = toPayload(value, refuse)
  return input === undefined ? {} : input
}

/** The same, once the step's schema has passed it. Throws `StepInputValidationError` otherwise. */
export async function acceptInput(runner: StepRunner, stepName: string, value: unknown): Promise<unknown> {
  const input = toStepInput(stepName, value)
  await assertInputFits(runner, stepName, input)
  return input
}

/** For input that a run already holds, which is JSON and is used as it is. */
export async function assertInputFits(runner: StepRunner, stepName: string, input: unknown): Promise<void> {
  const issues = await runner.checkInput(stepName, input)
  if (issues.length > 0) throw new StepInputValidationError(stepName, issues)
}
