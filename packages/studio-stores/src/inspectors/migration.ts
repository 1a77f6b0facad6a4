import type { Dialect } from '../database/dialect.ts'

// What has still to be rolled up is found by partial indexes, so no write of a run has to mark it.

/** Agent runs with no parent. With `||`, no other index serves the condition, so the planner takes its own. */
export const UNTALLIED = `tallied = 0 and (kind || parent_id) = 'agent' and (status || '') in ('completed', 'failed', 'cancelled')`
export const UNFILED_SESSION = '(filed_at <> updated_at or filed_logs <> log_count)'
export const DELETED = 'session_n is null and memory_n is null'

export function inspectorTables({ serialKey, clustered }: Dialect): string {
  return `
    alter table runs add column tallied integer not null default 0;
    create index runs_to_tally on runs (n) where ${UNTALLIED};
    create table run_tallies (
      step_ms bigint not null,
      at bigint not null,
      agent_id text not null,
      data text not null,
      primary key (step_ms, at, agent_id)
    );

    alter table sessions add column filed_at bigint not null default 0;
    alter table sessions add column filed_logs bigint not null default 0;
    create index sessions_to_file on sessions (n) where ${UNFILED_SESSION};

    create table memory_conversations (
      n ${serialKey},
      ref text not null unique,
      filed integer not null,
      data text not null
    );
    create index memory_to_file on memory_conversations (n) where filed = 0;
    create table memory_turns (
      conversation_n bigint not null references memory_conversations (n) on delete cascade,
      end_position integer not null,
      run_id text not null,
      turn integer not null,
      created_at bigint not null,
      data text not null,
      unique (conversation_n, run_id, turn)
    );
    create index memory_turns_in_order on memory_turns (conversation_n, end_position);

    create table directory (
      n ${serialKey},
      name text not null,
      ref text not null,
      session_n bigint references sessions (n) on delete set null,
      memory_n bigint references memory_conversations (n) on delete set null,
      user_key text not null,
      agents text not null,
      updated_at bigint not null,
      data text not null,
      unique (name, ref)
    );
    create index directory_by_agents on directory (name, agents, updated_at, n);
    create index directory_by_user on directory (name, user_key, agents, updated_at, n);
    create index directory_by_session on directory (session_n) where session_n is not null;
    create index directory_by_memory on directory (memory_n) where memory_n is not null;
    create index directory_deleted on directory (n) where ${DELETED};

    create table directory_users (
      n ${serialKey},
      name text not null,
      user_key text not null,
      agents text not null,
      user_id text not null,
      total bigint not null,
      updated_at bigint not null,
      unique (name, user_key, agents)
    );
    create index directory_users_by_agents on directory_users (name, agents, updated_at, n);

    create table directory_totals (
      name text not null,
      agents text not null,
      conversations bigint not null,
      users bigint not null,
      primary key (name, agents)
    ) ${clustered};`
}
