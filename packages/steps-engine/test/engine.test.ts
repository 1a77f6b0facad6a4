import { describe } from 'vitest'
import { createStepEngine } from '../src/index.ts'
import { postgresDatabase, postgresUrl, sqliteDatabase, startEngine } from './fixtures/engines.ts'
import { jobTests } from './suite/jobs.ts'
import { joinTests } from './suite/joins.ts'
import { runTests } from './suite/runs.ts'
import { signalTests } from './suite/signals.ts'

const frozen = {
  wrapStores: (stores) => ({ ...stores, leaseMs: 30, runs: { renew: async (_, runIds) => runIds } }),
}

const suiteOn = (database) => () => {
  const open = (agents, options) => startEngine(createStepEngine, database(), agents, options)
  runTests(open, frozen)
  signalTests(open)
  jobTests(open)
  joinTests(open)
}

describe('on SQLite', suiteOn(sqliteDatabase))
describe.runIf(postgresUrl || process.env.CI)(
  'on PostgreSQL at GREENROOM_TEST_POSTGRES_URL',
  suiteOn(postgresDatabase),
)
