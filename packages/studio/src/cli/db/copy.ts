import { copyDatabase } from '@greenroom/studio-stores/maintenance'
import { EXIT } from '../exit-codes.ts'
import { type OutputOptions, print } from '../output.ts'
import { counted, withProgressBar } from './display.ts'
import { isPostgresUrl } from './postgres-url.ts'

interface CopyFlags extends OutputOptions {
  from: string
  schema: string
}

export async function copy(connectionString: string, flags: CopyFlags): Promise<void> {
  const { from: path, schema } = flags
  if (!isPostgresUrl(connectionString)) {
    throw new Error(
      'The target must be a URL that starts with postgres://. Name the SQLite file with --from.',
    )
  }
  const result = await withProgressBar((show) =>
    copyDatabase({
      path,
      connectionString,
      schema,
      onProgress: ({ copied, total, table }) => show(copied, total, table),
    }),
  )
  const counts = Object.values(result.tables)
  const rows = counted(
    counts.reduce((sum, count) => sum + count, 0),
    'row',
  )
  const next = result.sourceChanged
    ? `${path} was written to during the copy, and those writes are not in PostgreSQL. To move them too, stop Studio, drop the schema and copy again.`
    : 'To use it, give Studio `stores: createPostgresStores(…)`.'
  print(flags, {
    data: result,
    text: `Copied ${rows} in ${counted(counts.length, 'table')} to the schema "${schema}". Every count matches.\n${next}`,
  })
  if (result.sourceChanged) process.exitCode = EXIT.failed
}
