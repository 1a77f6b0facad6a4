import type { StudioStores } from '@greenroom/studio-types'
import { createCallStore } from './calls/call-store.ts'
import { Database } from './database/database.ts'
import type { Driver } from './database/dialect.ts'
import { statement } from './database/statement.ts'
import { createEvalStores } from './evals/index.ts'
import { createForkStores } from './forks/index.ts'
import { createControlStores } from './gateway/index.ts'
import { createInspectorStores } from './inspectors/index.ts'
import { createNotices } from './notices/index.ts'
import { createPauseStore } from './pauses/pause-store.ts'
import { createPipelineStores } from './pipelines/index.ts'
import { createRunStore } from './runs/run-store.ts'
import { Search } from './search/search.ts'
import { createSessionStore } from './sessions/session-store.ts'
import { createStepStore } from './steps/step-store.ts'

const selectCounts = statement((db) => db.selectFrom('counts').selectAll())

export function createStores(driver: Driver): StudioStores {
  const db = new Database(driver)
  const search = new Search(db)
  const runs = createRunStore(db, search)
  return {
    kind: driver.dialect.kind,
    leaseMs: driver.leaseMs,
    runs,
    sessions: createSessionStore(db, search),
    pauses: createPauseStore(db),
    steps: createStepStore(db),
    ...createInspectorStores(db),
    ...createPipelineStores(db, runs),
    ...createEvalStores(db),
    ...createForkStores(db),
    ...createControlStores(db),
    calls: createCallStore(db),
    notices: createNotices(driver),
    ready: () => db.ready(),

    async counts() {
      const rows = await db.all(selectCounts, {})
      return Object.fromEntries(rows.map(({ name, total }) => [name, total]))
    },

    close() {
      search.stop()
      return db.close()
    },
  }
}
