import type { Database } from '../database/database.ts'

/** The database, or a transaction. */
export type Reading = Pick<Database, 'all'>

/** The databases do not agree on the order of text. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : Number(a.name > b.name)
}
