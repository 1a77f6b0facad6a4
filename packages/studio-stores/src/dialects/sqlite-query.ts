import type { Connection } from '../database/dialect.ts'

const INDEXES = ['run_search', 'session_search']
const MAX_COMPLETIONS = 16

const OPEN_VOCABULARIES = INDEXES.map(
  (index) =>
    `create virtual table if not exists temp.${index}_terms using fts5vocab(main, ${index}, instance)`,
).join(';')

const SELECT_NEXT_TERM = `select min(term) as term from (${INDEXES.map(
  (index) => `select * from (select term from temp.${index}_terms where term >= ? and term < ? limit 1)`,
).join(' union all ')})`

/**
 * FTS5 gathers every match of a prefix before it gives one, but reads those of a whole word as they are wanted.
 * So a prefix that has few completions is spelt out as those.
 */
export async function sqliteQuery(prefixes: string[], connection: Connection): Promise<string> {
  await connection.exec(OPEN_VOCABULARIES)
  const wanted: string[] = []
  for (const prefix of prefixes) {
    const words = await completionsOf(prefix, connection)
    if (words.length === 0) return ''
    const quoted = words.length > MAX_COMPLETIONS ? [`"${prefix}"*`] : words.map((word) => `"${word}"`)
    wanted.push(`(${quoted.join(' OR ')})`)
  }
  return wanted.join(' AND ')
}

/** Stops at one more than the most that are spelt out. */
async function completionsOf(prefix: string, connection: Connection): Promise<string[]> {
  const words: string[] = []
  for (let from = prefix; words.length <= MAX_COMPLETIONS; from = `${words.at(-1)}\x01`) {
    const range = INDEXES.flatMap(() => [from, `${prefix}\u{10ffff}`])
    const [next] = await connection.all<{ term: string | null }>(SELECT_NEXT_TERM, range)
    if (!next?.term) break
    words.push(next.term)
  }
  return words
}
