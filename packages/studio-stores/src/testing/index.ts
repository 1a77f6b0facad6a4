import { describe } from 'vitest'
import { type CreateDatabase, useDatabase } from './databases.ts'
import { journalSuite } from './journal-suite.ts'
import { listSuite } from './list-suite.ts'
import { ownershipSuite } from './ownership-suite.ts'
import { pauseSuite } from './pause-suite.ts'
import { searchSuite } from './search-suite.ts'
import { sessionSuite } from './session-suite.ts'

export { type CreateDatabase, type TestDatabase, testDatabases, useDatabase } from './databases.ts'

/** Declares the Vitest tests that any `StudioStores` must pass. Each gets a new, empty database. */
export function describeStores(name: string, createDatabase: CreateDatabase): void {
  describe(name, () => {
    const open = useDatabase(createDatabase)
    describe('journal', () => journalSuite(open))
    describe('ownership', () => ownershipSuite(open))
    describe('sessions', () => sessionSuite(open))
    describe('pauses', () => pauseSuite(open))
    describe('lists', () => listSuite(open))
    describe('search', () => searchSuite(open))
  })
}
