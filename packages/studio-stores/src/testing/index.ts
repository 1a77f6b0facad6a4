import { describe } from 'vitest'
import { callSuite } from './call-suite.ts'
import { controlSuites } from './control-suite.ts'
import { type CreateDatabase, useDatabase } from './databases.ts'
import { evalSuite } from './eval-suite.ts'
import { forkSuite } from './fork-suite.ts'
import { journalSuite } from './journal-suite.ts'
import { listSuite } from './list-suite.ts'
import { memorySuite } from './memory-suite.ts'
import { ownershipSuite } from './ownership-suite.ts'
import { pauseSuite } from './pause-suite.ts'
import { pipelineSuite } from './pipeline-suite.ts'
import { directorySuite, tallySuite } from './rollup-suite.ts'
import { searchSuite } from './search-suite.ts'
import { sessionSuite } from './session-suite.ts'
import { stepSuite } from './step-suite.ts'

export { type CreateDatabase, type TestDatabase, testDatabases, useDatabase } from './databases.ts'

/** Declares the Vitest tests that any `StudioStores` must pass. Each gets a new, empty database. */
export function describeStores(name: string, createDatabase: CreateDatabase): void {
  describe(name, () => {
    const open = useDatabase(createDatabase)
    describe('journal', () => journalSuite(open))
    describe('ownership', () => ownershipSuite(open))
    describe('sessions', () => sessionSuite(open))
    describe('forks', () => forkSuite(open))
    describe('pauses', () => pauseSuite(open))
    describe('lists', () => listSuite(open))
    describe('search', () => searchSuite(open))
    describe('memory', () => memorySuite(open))
    describe('the directory of sessions', () => directorySuite(open))
    describe('run tallies', () => tallySuite(open))
    describe('step agents', () => stepSuite(open))
    describe('pipelines', () => pipelineSuite(open))
    describe('evals', () => evalSuite(open))
    describe('calls', () => callSuite(open))
    controlSuites(open)
  })
}
