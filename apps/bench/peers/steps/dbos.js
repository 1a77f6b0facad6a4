import { DBOS } from '@dbos-inc/dbos-sdk'
import { measure, settings } from './measure.js'

const chain = DBOS.registerWorkflow(
  async (steps) => {
    let n = 0
    for (let index = 0; index < steps; index++)
      n = await DBOS.runStep(async () => n + 1, { name: `step-${index}` })
    return n
  },
  { name: 'chain' },
)

DBOS.setConfig({
  name: 'bench',
  systemDatabaseUrl: settings.databaseUrl,
  runAdminServer: false,
  logLevel: 'error',
})
await DBOS.launch()
await measure(settings, (steps) => () => chain(steps))
await DBOS.shutdown()
