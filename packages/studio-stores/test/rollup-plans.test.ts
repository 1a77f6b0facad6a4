import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { compileQuery } from '../src/database/statement.ts'
import { sqliteDriver } from '../src/dialects/sqlite.ts'
import { waiting } from '../src/inspectors/backlog.ts'
import { DELETED, UNFILED_SESSION, UNTALLIED } from '../src/inspectors/migration.ts'
import { migrations } from '../src/migrations/index.ts'

test.each([
  ['runs', UNTALLIED, 'runs_to_tally'],
  ['sessions', UNFILED_SESSION, 'sessions_to_file'],
  ['directory', DELETED, 'directory_deleted'],
])('finding what waits in %s reads only its partial index', (table, condition, index) => {
  const { dialect } = sqliteDriver(':memory:')
  const db = new Sqlite(':memory:')
  for (const migration of migrations) db.exec(migration(dialect))
  const { sql } = compileQuery(waiting(table, condition), dialect)
  expect(JSON.stringify(db.prepare(`explain query plan select * from ${sql}`).all())).toContain(index)
})
