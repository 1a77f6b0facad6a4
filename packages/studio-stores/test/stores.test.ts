import { describeStores, testDatabases } from '../src/testing/index.ts'

for (const [name, createDatabase] of testDatabases()) describeStores(name, createDatabase)
