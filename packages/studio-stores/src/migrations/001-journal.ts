import type { Dialect } from '../database/dialect.ts'

export function journal({ serialKey, clustered, search }: Dialect): string {
  return `
    create table runs (
      n ${serialKey},
      id text not null unique,
      kind text not null,
      target_id text not null,
      status text not null,
      session_id text,
      parent_id text not null,
      root_id text,
      trace_id text,
      owner text,
      lease_until double precision,
      fence integer not null default 0,
      wake_at double precision,
      last_seq integer not null,
      log_start bigint,
      log_end bigint,
      indexed integer not null default 0,
      data text not null
    );
    create index runs_by_status on runs (parent_id, kind, status, n);
    create index runs_by_target on runs (parent_id, target_id, kind, status, n);
    create index runs_by_session on runs (session_id, n) where session_id is not null;
    create index runs_by_trace on runs (trace_id, n) where trace_id is not null;
    create index runs_by_lease on runs (lease_until) where lease_until is not null;
    create index runs_by_wake on runs (wake_at) where wake_at is not null and status = 'paused';
    create index runs_to_index on runs (n) where indexed = 0;

    create table events (
      run_id text not null,
      seq integer not null,
      version integer not null,
      thread_id text,
      position integer,
      data text not null,
      primary key (run_id, seq)
    ) ${clustered};

    create table messages (thread_id text not null, position integer not null, data text not null);
    create unique index messages_by_thread on messages (thread_id, position);

    create table setups (hash text primary key, data text not null);
    create table drafts (run_id text primary key, data text not null);
    create table counts (name text primary key, total bigint not null) ${clustered};

    create table pauses (
      n ${serialKey},
      id text not null unique,
      kind text not null,
      status text not null,
      run_id text not null,
      agent_id text not null,
      session_id text,
      data text not null
    );
    create index pauses_by_status on pauses (kind, status, n);
    create index pauses_by_agent on pauses (agent_id, kind, status, n);
    create index pauses_by_run on pauses (run_id, n);
    create index pauses_by_session on pauses (session_id, n) where session_id is not null;

    create table sessions (
      n ${serialKey},
      id text not null unique,
      agent_id text not null,
      title text,
      metadata text,
      created_at bigint not null,
      updated_at bigint not null,
      message_count integer not null default 0,
      log_count bigint not null default 1,
      total_tokens bigint not null default 0,
      cost double precision default 0,
      last_run_id text,
      last_run_status text,
      indexed integer not null default 0
    );
    create index sessions_by_update on sessions (updated_at, n);
    create index sessions_by_agent on sessions (agent_id, updated_at, n);
    create index sessions_to_index on sessions (n) where indexed = 0;

    ${search.create('run_search')};
    ${search.create('session_search')};`
}
