import { type Repeater, repeat, type SupervisorContext } from '@greenroom/steps-engine/core'
import type { Client } from '@temporalio/client'
import { WAKE_SIGNAL, WORKFLOW_TYPE } from './workflow/protocol.ts'

const RESEND_BATCH = 1000
const SEND_TIMEOUT_MS = 5000

export interface OutboxOptions {
  client: Client
  taskQueue: string
  heartbeatTimeoutMs: number
}

/**
 * Tells Temporal of runs that were started, signalled, resumed or cancelled. The store is written first, and no
 * transaction spans the two. So a run that is overdue there is told of again, which does no harm if it was not lost.
 */
export class Outbox {
  readonly #options: OutboxOptions
  readonly #context: SupervisorContext
  readonly #sending = new Set<Promise<unknown>>()
  readonly #resender: Repeater
  #hasOfferedSignals = false
  #isClosed = false

  constructor(options: OutboxOptions, context: SupervisorContext) {
    this.#options = options
    this.#context = context
    this.#resender = repeat(context.options.stores.leaseMs, () => this.#resend(), context.onError)
  }

  /** Signals the run's workflow, and starts one if none is open. */
  wake(runId: string): void {
    if (this.#isClosed) return
    const sending = this.#send(runId)
      .catch(this.#context.onError)
      .finally(() => this.#sending.delete(sending))
    this.#sending.add(sending)
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await Promise.all([this.#resender.stop(), ...this.#sending])
  }

  async #send(runId: string): Promise<void> {
    const { client, taskQueue, heartbeatTimeoutMs } = this.#options
    await client
      .withDeadline(Date.now() + SEND_TIMEOUT_MS, () =>
        client.workflow.signalWithStart(WORKFLOW_TYPE, {
          // An idempotency key gives the same run id in every database, and queues share a namespace.
          workflowId: `${taskQueue}/${runId}`,
          taskQueue,
          workflowTaskTimeout: heartbeatTimeoutMs,
          args: [{ runId, heartbeatTimeoutMs }],
          signal: WAKE_SIGNAL,
        }),
      )
      .catch((cause) => {
        throw new Error(`Temporal could not be told of run ${runId}. It is stored, and will be sent again.`, {
          cause,
        })
      })
  }

  async #resend(): Promise<void> {
    const { catalog, options } = this.#context
    const { steps, leaseMs } = options.stores
    const overdue = await steps.due({ agents: catalog.names, now: Date.now() - leaseMs, limit: RESEND_BATCH })
    // A new deploy may have the step that a signal was kept for.
    const signalled = this.#hasOfferedSignals ? [] : await steps.signalled()
    for (const runId of new Set([...overdue, ...signalled])) {
      if (!this.#isClosed) await this.#send(runId)
    }
    this.#hasOfferedSignals = true
  }
}
