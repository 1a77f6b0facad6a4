import type { ForkStores } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'
import type { Dialect } from '../database/dialect.ts'
import { createKeptCaseStore } from './kept-case-store.ts'

export interface ForkTables {
  /** One row a fork. `family_id` is the thread that its line of forks began with. */
  forks: { id: string; family_id: string; ranges: string }
  kept_cases: { agent_id: string; id: string; data: string }
}

export function forkTables({ kind, clustered }: Dialect): string {
  // A range of hashes holds those with one prefix only in byte order.
  const byteOrder = kind === 'postgres' ? 'alter table setups alter column hash type text collate "C";' : ''
  return `
    ${byteOrder}
    alter table sessions add column fork text;

    create table forks (id text primary key, family_id text not null, ranges text not null) ${clustered};
    create index forks_by_family on forks (family_id);

    create table kept_cases (
      agent_id text not null,
      id text not null,
      data text not null,
      primary key (agent_id, id)
    ) ${clustered};`
}

export function createForkStores(db: Database): ForkStores {
  return { keptCases: createKeptCaseStore(db) }
}
