import type { Notices } from '@greenroom/studio-types'
import type { Driver } from '../database/dialect.ts'

export function createNotices(_driver: Driver): Notices {
  return { publish: () => undefined, subscribe: () => () => undefined }
}
