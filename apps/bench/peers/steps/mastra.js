import { join } from 'node:path'
import { createClient } from '@libsql/client'
import { Mastra } from '@mastra/core'
import { createStep, createWorkflow } from '@mastra/core/workflows'
import { LibSQLStore } from '@mastra/libsql'
import { z } from 'zod'
import { measure, settings } from './measure.js'

const schemas = { inputSchema: z.object({ n: z.number() }), outputSchema: z.object({ n: z.number() }) }
const url = `file:${join(settings.folder, 'mastra.db')}`
const storage = settings.synchronous ? await flushedStore() : new LibSQLStore({ id: 'bench', url })

/** The store sets `synchronous=NORMAL` as it starts, and has no option for it. */
async function flushedStore() {
  const client = createClient({ url })
  const store = new LibSQLStore({ id: 'bench', client })
  await store.init()
  await client.executeMultiple(`pragma journal_mode = wal; pragma synchronous = ${settings.synchronous}`)
  return store
}

await measure(settings, (steps) => {
  let chain = createWorkflow({ id: `chain-${steps}`, ...schemas })
  for (let index = 0; index < steps; index++) {
    const execute = async ({ inputData }) => ({ n: inputData.n + 1 })
    chain = chain.then(createStep({ id: `step-${index}`, ...schemas, execute }))
  }
  const workflow = new Mastra({ workflows: { chain: chain.commit() }, storage, logger: false }).getWorkflow(
    'chain',
  )
  return async () => (await (await workflow.createRun()).start({ inputData: { n: 0 } })).result.n
})
process.exit()
