import type { ForkStores } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'
import type { Dialect } from '../database/dialect.ts'

export type ForkTables = Record<never, never>

export function forkTables({ kind }: Dialect): string {
  // A range of hashes holds those with one prefix only in byte order.
  return kind === 'postgres' ? 'alter table setups alter column hash type text collate "C";' : ''
}

export function createForkStores(_db: Database): ForkStores {
  return {}
}
