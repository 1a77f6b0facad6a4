import type { ForkStores } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'

export type ForkTables = Record<never, never>

export function forkTables(): string {
  return ''
}

export function createForkStores(_db: Database): ForkStores {
  return {}
}
