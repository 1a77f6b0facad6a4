import type { AgentExecutionContext, StepExecutionRecord } from '../authoring/context.ts'
import type { JobHost } from '../capabilities/jobs.ts'
import { createStudioClient, type StudioClient } from '../capabilities/studio-client.ts'
import { copyJson } from '../json.ts'
import type { AttemptRecord } from '../run/run-state.ts'
import type { StepRequest } from '../run/step-request.ts'
import { InMemoryContextStore } from '../shared/context-store.ts'
import { StepLog } from './step-log.ts'

/** What an attempt needs that is not data. */
export interface AttemptEnvironment {
  signal?: AbortSignal
  /** Serves `ctx.studio`. */
  host?: JobHost
}

/**
 * A step gets copies of everything, so that it cannot change what the engine holds. Those that few
 * steps read are made on first use.
 */
export class StepContext implements AgentExecutionContext {
  /** Own properties, so that `{ ...ctx }` has them. Getters in an object literal would make it far slower to create. */
  static readonly #madeOnFirstUse = {
    input: ownGetter((ctx) => (ctx.#input ??= copyJson(ctx.#request.workflowInput))),
    history: ownGetter((ctx) => (ctx.#history ??= copyJson(ctx.#request.history).map(withDates))),
    studio: ownGetter((ctx) => (ctx.#studio ??= ctx.#createStudio())),
  }

  declare readonly input: unknown
  declare readonly history: StepExecutionRecord[]
  declare readonly studio: StudioClient
  readonly executionId: string
  readonly agentName: string
  readonly stepName: string
  readonly organizationId: string | null
  readonly tenantId: string | null
  readonly attempts: number
  readonly idempotencyKey: string
  readonly signal: AbortSignal
  readonly deadlineAt: Date
  readonly shared: InMemoryContextStore
  readonly logger: StepLog = new StepLog()
  readonly #request: StepRequest
  readonly #host: JobHost | undefined
  #input: unknown
  #history: StepExecutionRecord[] | undefined
  #studio: StudioClient | undefined

  constructor(request: StepRequest, { signal = new AbortController().signal, host }: AttemptEnvironment) {
    this.executionId = request.executionId
    this.agentName = request.workflowName
    this.stepName = request.stepName
    this.organizationId = request.organizationId
    this.tenantId = request.tenantId
    this.attempts = request.attempt
    this.idempotencyKey = request.idempotencyKey
    this.signal = signal
    this.deadlineAt = new Date(request.deadlineAt)
    this.shared = new InMemoryContextStore(copyJson(request.shared), { stepName: request.stepName })
    this.#request = request
    this.#host = host
    Object.defineProperties(this, StepContext.#madeOnFirstUse)
  }

  #createStudio(): StudioClient {
    const { executionId, organizationId, tenantId, idempotencyKey } = this.#request
    return createStudioClient(this.#host, {
      executionId,
      organizationId,
      tenantId,
      idempotencyKey,
      signal: this.signal,
    })
  }
}

function ownGetter(read: (ctx: StepContext) => unknown): PropertyDescriptor {
  return {
    enumerable: true,
    configurable: true,
    get(this: StepContext) {
      return read(this)
    },
  }
}

function withDates(record: AttemptRecord): StepExecutionRecord {
  return { ...record, startedAt: new Date(record.startedAt), finishedAt: new Date(record.finishedAt) }
}
