import type { Env } from '@greenroom/studio-types'
import type { Generated } from 'kysely'
import type { Dialect } from '../database/dialect.ts'

export interface CallTables {
  calls: {
    n: Generated<number>
    id: string
    org: string
    env: Env
    agent: string
    /** JSON, so that every character survives. */
    contact: string | null
    seq: number
    /** Null once the call has ended. */
    expires_at: number | null
    data: string
  }
  call_entries: { call_id: string; seq: number; data: string }
}

export function callTables({ serialKey, clustered }: Dialect): string {
  return `
    create table calls (
      n ${serialKey},
      id text not null unique,
      org text not null,
      env text not null,
      agent text not null,
      contact text,
      seq integer not null,
      expires_at bigint,
      data text not null
    );
    create index calls_by_place on calls (org, env, n);
    create index calls_by_agent on calls (org, env, agent, n);
    create index calls_by_contact on calls (contact, org, env, agent, n) where contact is not null;
    create index calls_by_expiry on calls (expires_at) where expires_at is not null;

    create table call_entries (
      call_id text not null,
      seq integer not null,
      data text not null,
      primary key (call_id, seq)
    ) ${clustered};`
}
