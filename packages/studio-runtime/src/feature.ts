import type {
  GatewayRoutes,
  Route,
  RouteEvent,
  RouteInput,
  RouteResponse,
  Routes,
  StepEngine,
  StudioCapabilities,
  StudioConfig,
  StudioStatusSummary,
  StudioStores,
} from '@greenroom/studio-types'
import type { AgentRegistry } from './agents/agent-registry.ts'
import type { Logger, RuntimeOptions, StudioTarget } from './options.ts'
import type { Feed, FileReply, RunReply } from './replies.ts'
import type { Supervisor } from './runs/supervisor.ts'
import type { SpanRule } from './traces/span-tree.ts'

type Reply<R extends Route> = R extends { bytes: true }
  ? FileReply
  : R extends { stream: object }
    ?
        | Feed<RouteEvent<R>>
        | (R extends { sse: object } ? undefined : never)
        | (R extends { response: object } ? RouteResponse<R> | RunReply<RouteResponse<R>> : never)
    : RouteResponse<R> | RunReply<RouteResponse<R>>

/** One function a route. Its input has been checked against the route's schemas. */
export type Api<Table extends Record<keyof Table, Route>> = {
  [Name in keyof Table]: (input: RouteInput<Table[Name]>) => Reply<Table[Name]> | Promise<Reply<Table[Name]>>
}

export type StudioApi = Api<Omit<Routes, 'getOpenApi' | keyof GatewayRoutes>>

/** What every feature is built from. */
export interface RuntimeContext {
  /** Everything that was registered. Each feature picks out its own kind. */
  targets: readonly StudioTarget[]
  options: RuntimeOptions
  stores: StudioStores
  agents: AgentRegistry
  supervisor: Supervisor
  /** A feature whose runs have events of their own adds the rule that makes spans of them. */
  spanRules: SpanRule[]
  logger: Logger
  /** Rejects with `unsupported_capability` when no step agent is registered. */
  stepEngine(): Promise<StepEngine>
}

/** A part of the runtime: its routes, and what it adds to `/config` and `/status`. */
export interface Feature<Table extends Record<keyof Table, Route>> {
  api: Api<Table>
  /** Whether a registered target is of this feature's kind. */
  accepts?(target: unknown): boolean
  capabilities?(): StudioCapabilities
  config?(): Partial<Pick<StudioConfig, 'models' | 'pipelines' | 'evals'>>
  status?(): Partial<Pick<StudioStatusSummary, 'storage'>> & {
    counts?: Partial<StudioStatusSummary['counts']>
  }
  start?(): Promise<void>
  /** Called after runs have drained. */
  close?(): Promise<void>
}

export const DEFAULT_PAGE_SIZE = 50
