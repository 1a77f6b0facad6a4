// Mastra with memory and tracing, on its own Fastify adapter. Its storage keeps its defaults: in LibSQL, synchronous=NORMAL.
import { Mastra } from '@mastra/core'
import { Agent } from '@mastra/core/agent'
import { createTool } from '@mastra/core/tools'
import { MastraServer } from '@mastra/fastify'
import { LibSQLStore } from '@mastra/libsql'
import { Memory } from '@mastra/memory'
import { MastraStorageExporter, Observability } from '@mastra/observability'
import Fastify from 'fastify'
import { z } from 'zod'
import { model } from '../../dist/model.mjs'
import { ADD_TOOL, INSTRUCTIONS } from '../../dist/script.mjs'
import { announce } from '../../dist/servers/announce.mjs'

const add = createTool({
  id: 'add',
  description: ADD_TOOL.description,
  inputSchema: z.object({ a: z.number(), b: z.number() }),
  execute: async ({ a, b }) => a + b,
})
// By default only the last few messages reach the model.
const memory = new Memory({ options: { lastMessages: 100_000 } })
const connectionString = process.env.BENCH_DATABASE
const storage = connectionString
  ? new (await import('@mastra/pg')).PostgresStore({ id: 'bench', connectionString })
  : new LibSQLStore({ id: 'bench', url: 'file:mastra.db' })
const mastra = new Mastra({
  agents: {
    bench: new Agent({
      id: 'bench',
      name: 'bench',
      instructions: INSTRUCTIONS,
      model,
      tools: { add },
      memory,
    }),
  },
  storage,
  observability: new Observability({
    configs: { default: { serviceName: 'bench', exporters: [new MastraStorageExporter()] } },
  }),
  logger: false,
})

const app = Fastify({ bodyLimit: 2 ** 25 })
await new MastraServer({ app, mastra }).init()
// Traces are written in the background, and must all be there to be counted.
app.post('/flush', async () => {
  await mastra.observability.flush()
  return {}
})

announce(await app.listen({ host: '127.0.0.1', port: 0 }), async () => {
  await app.close()
  await mastra.shutdown()
})
