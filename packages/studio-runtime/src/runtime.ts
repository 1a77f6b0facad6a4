import type { StudioConfig } from '@greenroom/studio-types'
import { AgentRegistry, type AgentTarget, isAgentTarget } from './agents/agent-registry.ts'
import { createAgentFeature } from './agents/index.ts'
import { createEvalFeature } from './evals/index.ts'
import type { Feature, RuntimeContext, StudioApi } from './feature.ts'
import { createForkFeature } from './forks/index.ts'
import type { Gateway } from './gateway.ts'
import { createInspectorFeature } from './inspectors/index.ts'
import type { Logger, RuntimeOptions, StudioTarget } from './options.ts'
import { createPauseFeature } from './pauses/index.ts'
import { createPipelineFeature } from './pipelines/index.ts'
import { createRunFeature } from './runs/index.ts'
import { Supervisor } from './runs/supervisor.ts'
import { startUpkeep } from './runs/upkeep.ts'
import { createSandboxFeature } from './sandboxes/index.ts'
import { createSessionFeature } from './sessions/index.ts'
import { createStatusFeature } from './status/index.ts'
import { Observers } from './status/observers.ts'
import { createStepFeature } from './steps/index.ts'
import { createTraceFeature } from './traces/index.ts'
import { createUiStreamFeature } from './ui-stream/index.ts'

export interface StudioRuntime {
  readonly api: StudioApi
  readonly gateway: Gateway | undefined
  config(): StudioConfig
  /** Registers an agent while Studio runs, and gives its id. */
  addAgent(target: AgentTarget): string
  /** Puts a message on every page of the console, or takes it away. */
  showWarning(message: string | undefined): void
  /** Waits for the stores, and starts taking up runs that an earlier process left. May be called twice. */
  start(logger?: Logger): Promise<void>
  /** Drains runs and ends every stream. The stores stay open. May be called twice. */
  close(): Promise<void>
}

/** Within the ten seconds that Fastify gives a hook, and `docker stop` a process. */
const DEFAULT_DRAIN_MS = 8000

export function createStudioRuntime(
  targets: readonly StudioTarget[],
  options: RuntimeOptions,
): StudioRuntime {
  const { stores, drainMs = DEFAULT_DRAIN_MS } = options
  if (!stores?.runs)
    throw new TypeError('options.stores is required. Pass createSqliteStores() or createPostgresStores().')
  if (!(drainMs >= 0)) throw new RangeError(`drainMs must be a number of at least 0, not ${drainMs}.`)
  let sink = options.logger
  const logger: Logger = { warn: (...line) => sink?.warn(...line), error: (...line) => sink?.error(...line) }
  const agents = new AgentRegistry()
  for (const target of targets) if (isAgentTarget(target)) agents.add(target)
  const supervisor = new Supervisor(stores, logger)
  const observers = new Observers(supervisor)
  const context: RuntimeContext = {
    targets,
    options,
    stores,
    agents,
    supervisor,
    spanRules: [],
    logger,
    stepEngine: () => steps.engine(),
  }
  const steps = createStepFeature(context)

  const parts = [
    createAgentFeature(context),
    createRunFeature(context),
    createSessionFeature(context, observers),
    createTraceFeature(context),
    createPauseFeature(context),
    createInspectorFeature(context),
    createPipelineFeature(context),
    createSandboxFeature(context),
    steps,
    createEvalFeature(context),
    createForkFeature(context),
    createUiStreamFeature(context),
  ] as const
  const gateway = options.gateway?.(context)
  const features: Feature<object>[] = [...parts]
  if (gateway) features.push(gatewayFeature(gateway))
  const unknown = targets.findIndex(
    (target) => !isAgentTarget(target) && !features.some((feature) => feature.accepts?.(target)),
  )
  if (unknown >= 0)
    throw new TypeError(
      `Target ${unknown} is not an agent, a pipeline or a step agent. Did you call .build()?`,
    )
  const status = createStatusFeature(context, features, observers)

  let started: Promise<() => Promise<void>> | undefined
  let closed: Promise<void> | undefined

  async function start(): Promise<() => Promise<void>> {
    await stores.ready()
    await Promise.all(features.map((feature) => feature.start?.()))
    return startUpkeep(supervisor)
  }

  async function close(): Promise<void> {
    const stopUpkeep = await started?.catch(() => undefined)
    gateway?.drain()
    await supervisor.close(drainMs)
    await Promise.all([stopUpkeep?.(), ...features.map((feature) => feature.close?.())])
  }

  return {
    api: mergeApis([status, ...parts]),
    gateway,
    config: status.config,
    showWarning: status.showWarning,
    addAgent: (target) => agents.add(target).id,
    async start(hostLogger) {
      sink ??= hostLogger
      started ??= start()
      await started
    },
    close() {
      closed ??= close()
      return closed
    },
  }
}

/** Its routes take a caller, so they are not among the runtime's. */
function gatewayFeature({ start, close }: Gateway): Feature<object> {
  return { api: {}, capabilities: () => ({ gateway: { enabled: true } }), start, close }
}

type Merged<Parts> = Parts extends readonly [{ api: infer First }, ...infer Rest]
  ? First & Merged<Rest>
  : unknown

/** Keeps each part's type, so that a route with no function does not compile. */
function mergeApis<const Parts extends readonly { api: object }[]>(parts: Parts): Merged<Parts> {
  return Object.assign({}, ...parts.map(({ api }) => api))
}
