// Temporal with nothing on top: it answers the same request as Studio, with a workflow of trivial activities.
import { randomUUID } from 'node:crypto'
import { fileURLToPath } from 'node:url'
import { Client } from '@temporalio/client'
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker'
import Fastify from 'fastify'
import { announce } from '../../servers/announce.ts'

const { TEMPORAL_ADDRESS: address, TASK_QUEUE: taskQueue = '' } = process.env
Runtime.install({ shutdownSignals: [], logger: new DefaultLogger('ERROR') })
const connection = await NativeConnection.connect({ address })
const client = new Client({ connection })
const worker = await Worker.create({
  connection,
  taskQueue,
  workflowsPath: fileURLToPath(new URL('bare-workflow.mjs', import.meta.url)),
  activities: { addOne: async (n: number) => n + 1 },
})
const running = worker.run()

const app = Fastify().post<{ Body: { input: { to: number } } }>(
  '/step-agents/:name/runs',
  async ({ body }) => {
    const output = await client.workflow.execute('chain', {
      workflowId: randomUUID(),
      taskQueue,
      args: [body.input.to],
    })
    return { status: 'completed', stepOrder: output, output }
  },
)
announce(await app.listen({ port: 0, host: '127.0.0.1' }), async () => {
  worker.shutdown()
  await Promise.all([running, app.close()])
})
