import { callTables } from '../calls/tables.ts'
import type { Dialect } from '../database/dialect.ts'
import { evalTables } from '../evals/index.ts'
import { forkTables } from '../forks/index.ts'
import { controlTables } from '../gateway/index.ts'
import { inspectorTables } from '../inspectors/index.ts'
import { pipelineTables } from '../pipelines/index.ts'
import { stepTables } from '../steps/step-tables.ts'
import { journal } from './001-journal.ts'
import { processTables } from './process-tables.ts'

/** Each gives a SQL script. A database's version is how many of them it has run, so only ever append. */
export const migrations: ((dialect: Dialect) => string)[] = [
  journal,
  stepTables,
  inspectorTables,
  pipelineTables,
  evalTables,
  forkTables,
  controlTables,
  callTables,
  processTables,
  // No table changes. A release from before this would misread a step run that waits for several jobs.
  () => 'select 1',
  // Nor here. One from before this would misread a run whose row is behind its journal.
  () => 'select 1',
]
