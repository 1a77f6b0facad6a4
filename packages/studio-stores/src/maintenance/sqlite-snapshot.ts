import Sqlite from 'better-sqlite3'

export interface SourceTable {
  name: string
  /** A full-text index, whose rows are a number and its words. */
  isSearchIndex: boolean
  columns: string[]
  count: number
}

const BATCH_ROWS = 2000
const BATCH_CHARACTERS = 2_000_000

export const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`

/** A SQLite database as it was at one moment, whatever is written to it meanwhile. */
export class SqliteSnapshot {
  /** All that the database has, each after those it refers to. */
  readonly tables: SourceTable[]
  readonly #db: Sqlite.Database
  readonly #version: unknown

  constructor(path: string) {
    this.#db = new Sqlite(path, { readonly: true })
    this.#db.exec('begin')
    this.tables = this.#readTables()
    this.#version = this.#db.pragma('data_version', { simple: true })
  }

  /** The rows of a table as lists of values, in batches that are small however large the rows are. */
  *batches(table: SourceTable): Generator<unknown[][]> {
    let batch: unknown[][] = []
    let characters = 0
    for (const row of this.#db.prepare<[], unknown[]>(this.#select(table)).raw().iterate()) {
      batch.push(row)
      for (const value of row) if (typeof value === 'string') characters += value.length
      if (batch.length < BATCH_ROWS && characters < BATCH_CHARACTERS) continue
      yield batch
      batch = []
      characters = 0
    }
    if (batch.length > 0) yield batch
  }

  /** Ends the snapshot, and tells whether anything was written since it was taken. */
  release(): boolean {
    this.#db.exec('commit')
    return this.#db.pragma('data_version', { simple: true }) !== this.#version
  }

  close(): void {
    this.#db.close()
  }

  #select({ name, isSearchIndex, columns }: SourceTable): string {
    if (!isSearchIndex) return `select ${columns.map(quote)} from ${quote(name)}`
    // The index keeps no text, but it can list the words of each row. Some rows have none.
    const vocabulary = `temp.${quote(`${name}_words`)}`
    this.#db.exec(`create virtual table ${vocabulary} using fts5vocab(main, ${quote(name)}, instance)`)
    return `
      select doc, coalesce(group_concat(term, ' '), '')
      from (select doc, term from ${vocabulary} union all select rowid, null from ${quote(name)})
      group by doc`
  }

  #readTables(): SourceTable[] {
    const column = <Value>(sql: string, ...values: string[]) =>
      this.#db
        .prepare<string[], Value>(sql)
        .pluck()
        .all(...values)
    const named = (type: string) =>
      column<string>(
        `select name from pragma_table_list where schema = 'main' and type = ?
         and name not glob 'sqlite_*' and name <> 'greenroom_migrations' order by name`,
        type,
      )
    const withParents = (name: string): string[] => [
      ...column<string>(
        'select "table" from pragma_foreign_key_list(?) where "table" <> ?',
        name,
        name,
      ).flatMap(withParents),
      name,
    ]
    const indexes = named('virtual')
    return [...new Set(named('table').flatMap(withParents)), ...indexes].map((name) => ({
      name,
      isSearchIndex: indexes.includes(name),
      columns: column('select name from pragma_table_info(?)', name),
      count: column<number>(`select count(*) from ${quote(name)}`)[0] ?? 0,
    }))
  }
}
