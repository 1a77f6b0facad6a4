import { StudioError } from '@greenroom/studio-types/views'

export const hasOtherOwner = (runId: string): StudioError =>
  new StudioError('conflict', `The run ${runId} has another owner now, or was deleted.`)
