import type { Connection } from '../database/dialect.ts'
import { quote, type SourceTable } from './sqlite-snapshot.ts'

interface TargetColumn {
  name: string
  type: string
  /** Set for a column that numbers rows. */
  sequence: string | null
}

const SELECT_COLUMNS = `
  select attname as name, format_type(atttypid, null) as type, pg_get_serial_sequence($1, attname) as sequence
  from pg_attribute where attrelid = to_regclass($1) and attnum > 0 and not attisdropped`

/** Those that no constraint depends on. */
const SELECT_INDEXES = `
  select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
  from pg_index where indrelid = to_regclass($1) and not indisunique`

/** Fills an empty table, and leaves its indexes, its sequences and its statistics as if it had grown there. */
export async function loadTable(
  connection: Connection,
  table: SourceTable,
  batches: Iterable<unknown[][]>,
  onRows: (count: number) => void,
): Promise<void> {
  const name = quote(table.name)
  const columns = await connection.all<TargetColumn>(SELECT_COLUMNS, [name])
  const insert = insertInto(table, columns)
  // Building an index once costs less than keeping it up row by row.
  const indexes = await connection.all<{ name: string; definition: string }>(SELECT_INDEXES, [name])
  for (const index of indexes) await connection.exec(`drop index ${index.name}`)

  for (const rows of batches) {
    const lists = rows[0]?.map((_, column) => rows.map((row) => row[column])) ?? []
    onRows(await connection.run(insert, lists))
  }

  for (const { definition } of indexes) await connection.exec(definition)
  for (const { name: column, sequence } of columns) {
    if (sequence) await connection.all(`select setval($1, max(${quote(column)})) from ${name}`, [sequence])
  }
  await connection.exec(`analyze ${name}`)
}

/** Takes one list of values for each column. */
function insertInto({ name, columns, isSearchIndex }: SourceTable, target: TargetColumn[]): string {
  if (isSearchIndex) {
    return `
      insert into ${quote(name)} select n, array_to_tsvector(string_to_array(words, ' '))
      from unnest($1::bigint[], $2::text[]) as documents (n, words)`
  }
  const lists = columns.map((column, index) => {
    const type = target.find((each) => each.name === column)?.type
    if (!type)
      throw new Error(`The column ${name}.${column} is not Greenroom's, and has no place in PostgreSQL.`)
    return `$${index + 1}::${type}[]`
  })
  return `insert into ${quote(name)} (${columns.map(quote)}) overriding system value select * from unnest(${lists})`
}
