import type { InspectorStores } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'
import type { Dialect } from '../database/dialect.ts'

export type InspectorTables = object

export function inspectorTables(_dialect: Dialect): string {
  return 'select 1'
}

export function createInspectorStores(_db: Database): InspectorStores {
  return {} as InspectorStores
}
