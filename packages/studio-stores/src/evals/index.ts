import type { EvalStores } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'
import type { Dialect } from '../database/dialect.ts'

export type EvalTables = object

export function evalTables(_dialect: Dialect): string {
  return 'select 1'
}

export function createEvalStores(_db: Database): EvalStores {
  return {} as EvalStores
}
