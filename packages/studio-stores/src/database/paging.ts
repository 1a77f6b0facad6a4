import type { Page } from '@greenroom/studio-types'
import { StudioError } from '@greenroom/studio-types/views'
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely'
import type { Dialect } from './dialect.ts'

/** Beyond every key: where a list that runs backwards starts. */
export const LAST_KEY: number = Number.MAX_SAFE_INTEGER

/** The keys of the row that the page before ended on, or else `start`. */
export function readCursor<Keys extends number[]>(cursor: string | undefined, ...start: Keys): Keys {
  if (cursor === undefined) return start
  const keys = Buffer.from(cursor, 'base64url').toString().split(',').map(Number)
  if (keys.length === start.length && keys.every(Number.isSafeInteger) && writeCursor(keys) === cursor)
    return keys as Keys
  throw new StudioError('bad_request', 'cursor must be the nextCursor of an earlier page of this list.')
}

function writeCursor(keys: number[]): string {
  return Buffer.from(keys.join()).toString('base64url')
}

/** `rows` were read with a limit of one more than `limit`, which tells whether a page follows. */
export function toPage<Row extends { n: number }, Item>(
  rows: Row[],
  limit: number,
  toItem: (row: Row) => Item,
  keysOf: (row: Row) => number[] = (row) => [row.n],
): Page<Item> {
  const items = rows.slice(0, limit).map(toItem)
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return last ? { items, nextCursor: writeCursor(keysOf(last)) } : { items }
}

/** A parameter for `limit`. Given a bare one, SQLite plans the query again each time it is run. */
export function rowLimit(limit: number): RawBuilder<number> {
  return sql`cast(${limit} as integer)`
}

/** A text column in a form that no index serves, which leaves the planner the index that we mean. */
export function unindexed(column: string): RawBuilder<string> {
  return sql`(${sql.ref(column)} || '')`
}

/**
 * The keys `n` of the first rows that meet any of the conditions. Each condition is one range of an index
 * that ends in `n`, so the cost does not depend on how many rows there are, or how few of them match.
 */
export function firstKeys(
  dialect: Dialect,
  table: string,
  ranges: Expression<SqlBool>[],
  direction: 'asc' | 'desc',
  limit: number,
): RawBuilder<number> {
  const first = sql`order by n ${sql.raw(direction)} limit ${rowLimit(limit)}`
  const parts = ranges
    .map((range) => sql`select n from ${sql.table(table)} where ${range}`)
    .map((part) => (dialect.mergesUnions ? part : sql`select n from (${part} ${first}) as part`))
  return sql`(${sql.join(parts, sql` union all `)} ${first})`
}
