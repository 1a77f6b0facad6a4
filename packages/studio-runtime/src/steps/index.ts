import {
  isStepAgentTarget,
  notFound,
  type StepAgentTarget,
  type StepEngine,
  type StepEngineContext,
  StudioError,
  type stepRoutes,
  unsupported,
} from '@greenroom/studio-types'
import { DEFAULT_PAGE_SIZE, type Feature, type RuntimeContext } from '../feature.ts'
import { RunReply } from '../replies.ts'
import { checkMetadata } from '../runs/limits.ts'
import { createAgentHost } from './agent-host.ts'
import { stepSpans } from './step-spans.ts'

export type StepTarget = StepAgentTarget

export interface StepOptions {
  /** Makes the engine that runs step agents, such as `createStepEngine` of `@greenroom/steps-engine`. */
  stepEngine?: (context: StepEngineContext) => StepEngine | Promise<StepEngine>
}

const DEFAULT_WAIT_MS = 1000

export interface StepFeature extends Feature<typeof stepRoutes> {
  /** Rejects with `unsupported_capability` if no step agent is registered. */
  engine(): Promise<StepEngine>
}

export function createStepFeature(context: RuntimeContext): StepFeature {
  const { stores, supervisor } = context
  const { stepEngine } = context.options
  const agents = context.targets.filter(isStepAgentTarget)
  const isEnabled = agents.length > 0
  if (isEnabled && !stepEngine) {
    throw new TypeError(
      'Step agents need options.stepEngine. Pass createStepEngine of @greenroom/steps-engine.',
    )
  }
  let opened: Promise<StepEngine> | undefined

  async function open(): Promise<StepEngine> {
    if (!isEnabled || !stepEngine) throw unsupported('steps', 'No step agent is registered.')
    const onError = (error: unknown) => supervisor.report(error)
    const created = await stepEngine({ agents, stores, agentHost: createAgentHost(context), onError })
    created.subscribe((run) => supervisor.announce(run, []))
    return created
  }

  function engine(): Promise<StepEngine> {
    opened ??= open()
    return opened
  }

  context.spanRules.push(stepSpans)
  supervisor.engines.set('steps', {
    cancel: async (runId) => (await engine()).cancel(runId),
    async resume(runId) {
      // A paused run waits for its signal. Only the route that names a step may skip that.
      const { status } = await supervisor.get(runId)
      if (status !== 'failed')
        throw new StudioError('conflict', `This run is ${status}, and cannot be resumed.`)
      return (await engine()).resume(runId)
    },
  })

  return {
    engine,
    accepts: isStepAgentTarget,
    capabilities: () => (isEnabled ? { steps: { enabled: true } } : {}),
    start: async () => void (isEnabled && (await engine())),
    close: async () => (await opened?.catch(() => undefined))?.close(),
    api: {
      listStepAgents: async () => ({ stepAgents: isEnabled ? (await engine()).agents : [] }),
      async getStepAgent({ name }) {
        const agent = isEnabled && (await engine()).agents.find((each) => each.name === name)
        if (!agent) throw notFound('step agent', name)
        return agent
      },
      async startStepRun({ name, input, waitMs: timeoutMs = DEFAULT_WAIT_MS, ...body }) {
        const { idempotencyKey, organizationId, tenantId, metadata } = body
        checkMetadata(metadata)
        const steps = await engine()
        const run = await steps.start(name, input, { idempotencyKey, organizationId, tenantId, metadata })
        const waiting = new AbortController()
        const settled = timeoutMs
          ? steps.wait(run.runId, { timeoutMs, signal: waiting.signal })
          : Promise.resolve(run)
        return new RunReply(run.runId, settled, () => waiting.abort())
      },
      async listWaitingStepRuns({ limit = DEFAULT_PAGE_SIZE, cursor }) {
        if (!isEnabled) return { runs: [] }
        const { items, nextCursor } = await (await engine()).listWaiting({ limit, cursor })
        return { runs: items, nextCursor }
      },
      getStepRun: async ({ runId }) => (await engine()).get(runId),
      resumeStepRun: async ({ runId, ...from }) => (await engine()).resume(runId, from),
      sendSignal: async (signal) => (await engine()).signal(signal),
    },
  }
}
