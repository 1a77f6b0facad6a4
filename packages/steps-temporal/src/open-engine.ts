import { createRequire } from 'node:module'
import { assertValidLimits, millisecondsFrom } from '@greenroom/agent-steps'
import type { StandaloneStepEngine, StepEngineOptions } from '@greenroom/steps-engine'
import { assembleEngine, assertValidSettings, DEFAULT_CONCURRENCY } from '@greenroom/steps-engine/core'
import { Client } from '@temporalio/client'
import { IllegalStateError } from '@temporalio/common'
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker'
import { createActivities } from './activities.ts'
import { Outbox } from './outbox.ts'
import type { TemporalEngineSettings } from './settings.ts'
import { TemporalSupervisor } from './temporal-supervisor.ts'

type Options = StepEngineOptions & TemporalEngineSettings

/** Connects to Temporal, and starts a worker for the agents in this process. */
export async function openEngine(options: Options): Promise<StandaloneStepEngine> {
  // The worker is made from them before the engine is.
  assertValidSettings(options)
  assertValidLimits(options, { heartbeatTimeoutMs: millisecondsFrom(1) })
  const { namespace = 'default', taskQueue = 'greenroom', heartbeatTimeoutMs = 10_000 } = options
  const { onError = console.error, closeGraceMs = 2000 } = options
  const dataConverter = { payloadCodecs: options.payloadCodecs }
  const connection = await connect(options)
  let supervisor: TemporalSupervisor
  let worker: Worker | undefined
  try {
    const created = await Worker.create({
      maxConcurrentActivityTaskExecutions: options.concurrency ?? DEFAULT_CONCURRENCY,
      maxHeartbeatThrottleInterval: heartbeatTimeoutMs / 4,
      // How long the workflows that a dead worker had in memory wait for it.
      stickyQueueScheduleToStartTimeout: Math.min(heartbeatTimeoutMs, 5000),
      // The supervisor aborts attempts first. This is for one that began as it did so.
      shutdownGraceTime: closeGraceMs + 1000,
      ...options.worker,
      connection,
      namespace,
      taskQueue,
      dataConverter,
      workflowBundle: {
        codePath: createRequire(import.meta.url).resolve('@greenroom/steps-temporal/workflow-bundle'),
      },
      activities: createActivities(() => supervisor, onError),
    })
    worker = created
    const client = new Client({ connection, namespace, dataConverter })
    return assembleEngine(options, (context) => {
      const outbox = new Outbox({ client, taskQueue, heartbeatTimeoutMs }, context)
      const running = created.run().catch(onError)
      supervisor = new TemporalSupervisor(context, {
        outbox,
        stopWorker() {
          if (created.getState() === 'RUNNING') created.shutdown()
          return running
        },
        disconnect: () => outbox.close().then(() => connection.close()),
      })
      return supervisor
    })
  } catch (error) {
    // A worker lets go of its connection only by running.
    await worker?.runUntil(Promise.resolve())
    await connection.close()
    throw error
  }
}

async function connect({
  address = 'localhost:7233',
  tls,
  apiKey,
  metadata,
}: Options): Promise<NativeConnection> {
  try {
    Runtime.install({
      // By default the SDK would stop the worker on SIGINT, whatever the program means to do.
      shutdownSignals: [],
      logger: new DefaultLogger('ERROR'),
      // Its native half would write to standard output, which may be carrying JSON.
      telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
    })
  } catch (error) {
    // The program has set up a runtime of its own.
    if (!(error instanceof IllegalStateError)) throw error
  }
  return NativeConnection.connect({ address, tls, apiKey, metadata }).catch((cause) => {
    throw new Error(
      `Temporal cannot be reached at ${address}. Start it, or set temporalEngine's \`address\`.`,
      { cause },
    )
  })
}
