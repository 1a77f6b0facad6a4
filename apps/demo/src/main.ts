import { createPostgresStores, createSqliteStores } from '@greenroom/studio-stores'
import open from 'open'
import { createDemo } from './demo.ts'
import { chooseModels } from './model.ts'

const { DATABASE_URL, PORT } = process.env
const port = Number(PORT || 4021)
const models = await chooseModels(process.env)
const stores = DATABASE_URL ? createPostgresStores({ connectionString: DATABASE_URL }) : createSqliteStores()
const { studio, close } = await createDemo(models, stores, port)

console.log(models.notice)
if (process.stdout.isTTY) studio.app.server.once('listening', () => void open(`http://localhost:${port}`))
try {
  await studio.serve({ port, onShutdown: close })
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
} finally {
  await stores.close()
}
