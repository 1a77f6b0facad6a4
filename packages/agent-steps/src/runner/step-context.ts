import type { AgentExecutionContext, StepExecutionRecord } from '../authoring/context.ts'
import type { JobHost } from '../capabilities/jobs.ts'
import { createStudioClient, type StudioClient } from '../capabilities/studio-client.ts'
import { copyJson } from '../json.ts'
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
export function createStepContext(
  request: StepRequest,
  { signal = new AbortController().signal, host }: AttemptEnvironment,
): AgentExecutionContext & { logger: StepLog } {
  const { executionId, stepName, organizationId, tenantId, idempotencyKey } = request
  let input: unknown
  let history: StepExecutionRecord[] | undefined
  let studio: StudioClient | undefined
  return {
    executionId,
    agentName: request.workflowName,
    stepName,
    organizationId,
    tenantId,
    attempts: request.attempt,
    idempotencyKey,
    signal,
    deadlineAt: new Date(request.deadlineAt),
    shared: new InMemoryContextStore(copyJson(request.shared), { stepName }),
    logger: new StepLog(),
    get input() {
      input ??= copyJson(request.workflowInput)
      return input
    },
    get history() {
      history ??= copyJson(request.history).map((record) => ({
        ...record,
        startedAt: new Date(record.startedAt),
        finishedAt: new Date(record.finishedAt),
      }))
      return history
    },
    get studio() {
      studio ??= createStudioClient(host, { executionId, organizationId, tenantId, idempotencyKey, signal })
      return studio
    },
  }
}
