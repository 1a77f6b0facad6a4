import type { PipelineStores } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'
import type { Dialect } from '../database/dialect.ts'

export type PipelineTables = object

export function pipelineTables(_dialect: Dialect): string {
  return 'select 1'
}

export function createPipelineStores(_db: Database): PipelineStores {
  return {} as PipelineStores
}
