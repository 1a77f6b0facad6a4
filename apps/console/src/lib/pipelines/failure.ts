import type { StudioPipelineRunRecord } from '@greenroom/studio-types'
import { toErrorInfo } from '@greenroom/studio-types/views'

/** A user's own store may hold any JSON as a run's error. */
export function failureOf({ error }: StudioPipelineRunRecord): string | undefined {
  return error ? toErrorInfo(error).message : undefined
}
