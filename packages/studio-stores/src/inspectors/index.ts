import type { InspectorStores } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'
import { createDirectory } from './directory.ts'
import { unfiled } from './filing.ts'
import { createMemoryStore } from './memory-store.ts'
import { readTallies, untallied } from './tallies.ts'

export { inspectorTables } from './migration.ts'
export type { InspectorTables } from './tables.ts'

export function createInspectorStores(db: Database): InspectorStores {
  const backlogs = [untallied, ...Object.values(unfiled)]
  return {
    memory: createMemoryStore(db),
    rollups: {
      sessions: createDirectory(db, 'sessions'),
      tallies: (query) => readTallies(db, query),
      advance: async () => (await Promise.all(backlogs.map((backlog) => backlog.advance(db)))).includes(true),
    },
  }
}
