import type { ControlStores } from '@greenroom/studio-types'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { statement } from '../database/statement.ts'
import { appReader, appWriter } from './apps.ts'
import { createDeliveryStore } from './delivery-store.ts'
import { recordReader, recordWriter } from './records.ts'
import { createMeter } from './usage.ts'

export { type ControlTables, controlTables } from './tables.ts'

const selectFile = statement(
  () => sql<{ file: string }>`select file from pragma_database_list where name = 'main'`,
)

export function createControlStores(db: Database): ControlStores {
  return {
    control: {
      ...recordReader(db),
      ...appReader(db),
      ...createMeter(db),
      change: (job) =>
        db.write(async (tx) => {
          // Such changes are made by people, and so are few. One lock makes every rule about them hold.
          await tx.lock('control')
          return job({ ...recordReader(tx), ...appReader(tx), ...recordWriter(tx), ...appWriter(tx) })
        }),
      file: async () => (db.dialect.kind === 'sqlite' ? (await db.all(selectFile, {}))[0]?.file : undefined),
    },
    deliveries: createDeliveryStore(db),
  }
}
