import type { ControlStores } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'

export type ControlTables = Record<never, never>

export function controlTables(): string {
  return ''
}

export function createControlStores(_db: Database): ControlStores {
  return {}
}
