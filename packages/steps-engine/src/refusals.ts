import { NotResumableError, StepInputValidationError, UnknownStepError } from '@greenroom/agent-steps'
import { StudioError } from '@greenroom/studio-types/views'

/** Runs `work`, and turns what the step protocol refuses into the error that a caller is owed. */
export async function refusing<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof StepInputValidationError) {
      const issues = error.issues
        .slice(0, 100)
        .map(({ path, message }) => ({ path: path.map(String), message }))
      throw new StudioError('bad_request', `${error.message}.`, { code: error.code, issues })
    }
    if (error instanceof UnknownStepError) {
      throw new StudioError('bad_request', `${error.message}.`, {
        code: error.code,
        stepName: error.stepName,
      })
    }
    if (error instanceof NotResumableError) throw new StudioError('conflict', `${error.message}.`)
    throw error
  }
}
