import type { Dialect } from '../database/dialect.ts'

/** What processes need that reach their database over a network. Neither table holds anything lasting. */
export function processTables({ kind }: Dialect): string {
  if (kind !== 'postgres') return ''
  return `
    create table writers (id text primary key, batch bigint not null, at timestamptz not null default now());
    create unlogged table posts (
      sender text not null,
      n bigint not null,
      topic text not null,
      at timestamptz not null default now(),
      data text not null,
      primary key (sender, n)
    );`
}
