import type { CallDelivery, Env } from '@greenroom/studio-types'
import type { Generated } from 'kysely'
import type { Dialect } from '../database/dialect.ts'

export type AppState = 'running' | 'stopped' | 'removed'

export interface ControlTables {
  /** `env` is empty for a record of the whole org. */
  records: { kind: string; org: string; env: Env | ''; name: string; version: number; data: string }
  /** A removed app keeps its row, so that its name's releases go on from the last number. */
  apps: {
    n: Generated<number>
    org: string
    env: Env
    name: string
    state: AppState
    newest: number
    metered_at: number
    data: string
  }
  releases: { app: number; n: number; data: string; source: string }
  app_usage: { org: string; env: Env; day: string; name: string; ms: number }
  deliveries: {
    n: Generated<number>
    call_id: string
    org: string
    env: Env
    receiver: string
    status: CallDelivery['status']
    attempts: number
    /** When the next attempt is due, or the lease of the present one ends. Null unless pending. */
    due_at: number | null
    leased: 0 | 1
    /** JSON, so that every character survives. */
    error: string | null
    data: string
    posting: string
  }
}

export function controlTables({ serialKey, clustered }: Dialect): string {
  return `
    create table records (
      kind text not null,
      org text not null,
      env text not null,
      name text not null,
      version integer not null,
      data text not null,
      primary key (kind, org, env, name)
    );
    create index records_by_name on records (name, kind);

    create table apps (
      n ${serialKey},
      org text not null,
      env text not null,
      name text not null,
      state text not null,
      newest integer not null,
      metered_at bigint not null,
      data text not null,
      unique (org, env, name)
    );

    create table releases (
      app bigint not null,
      n integer not null,
      data text not null,
      source text not null,
      primary key (app, n)
    );

    create table app_usage (
      org text not null,
      env text not null,
      day text not null,
      name text not null,
      ms bigint not null,
      primary key (org, env, day, name)
    ) ${clustered};

    create table deliveries (
      n ${serialKey},
      call_id text not null unique,
      org text not null,
      env text not null,
      receiver text not null,
      status text not null,
      attempts integer not null,
      due_at bigint,
      leased integer not null,
      error text,
      data text not null,
      posting text not null
    );
    create index deliveries_by_place on deliveries (org, env, status, n);
    create index deliveries_by_due on deliveries (due_at) where due_at is not null;`
}
