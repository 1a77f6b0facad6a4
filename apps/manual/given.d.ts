// What the snippets of the docs take as given: imports that an earlier snippet showed, and the reader's own code.
import type * as openaiProvider from '@ai-sdk/openai'
import type * as react from '@ai-sdk/react'
import type * as core from '@greenroom/agent-core'
import type * as testing from '@greenroom/agent-core/testing'
import type * as evals from '@greenroom/agent-evals'
import type * as steps from '@greenroom/agent-steps'
import type * as docker from '@greenroom/sandbox-docker'
import type * as studio from '@greenroom/studio'
import type { StudioClient } from '@greenroom/studio-client'
import type * as http from '@greenroom/studio-http'
import type { StudioRuntime } from '@greenroom/studio-runtime'
import type * as storage from '@greenroom/studio-stores'
import type { JsonObject, StudioStores } from '@greenroom/studio-types'
import type * as ai from 'ai'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type * as vitest from 'vitest'
import type * as zod from 'zod'

type PipelineRuns = Required<NonNullable<studio.StudioOptions['pipelineRuns']>>

declare global {
  const openai: typeof openaiProvider.openai
  const useChat: typeof react.useChat
  const AgentBuilder: typeof core.AgentBuilder
  const scriptedModel: typeof testing.scriptedModel
  const defineEvalSuite: typeof evals.defineEvalSuite
  const defineMetric: typeof evals.defineMetric
  const EvalOutcome: typeof evals.EvalOutcome
  const exactMatch: typeof evals.exactMatch
  const loadCases: typeof evals.loadCases
  const toolUse: typeof evals.toolUse
  const defineCapability: typeof steps.defineCapability
  const defineStep: typeof steps.defineStep
  const pauseUntilSignal: typeof steps.pauseUntilSignal
  const runLocal: typeof steps.runLocal
  const terminate: typeof steps.terminate
  const CODING_RESULT_SIGNAL: typeof steps.CODING_RESULT_SIGNAL
  const codingResultSchema: typeof steps.codingResultSchema
  const createSandboxTools: typeof docker.createSandboxTools
  const Studio: typeof studio.Studio
  const studioHttp: typeof http.default
  const createSqliteStores: typeof storage.createSqliteStores
  const DefaultChatTransport: typeof ai.DefaultChatTransport
  const lastAssistantMessageIsCompleteWithApprovalResponses: typeof ai.lastAssistantMessageIsCompleteWithApprovalResponses
  const expect: typeof vitest.expect
  const test: typeof vitest.test
  const z: typeof zod.z
  type SearchIndex = core.SearchIndex

  const model: core.CompletionModel
  const builder: core.AgentBuilder
  const agent: core.Agent, support: core.Agent, writer: core.Agent
  const refund: core.Tool, rebook: core.Tool, upgrade: core.Tool
  const complaint: core.Pipeline<string, string>, triagePipeline: core.Pipeline<string, string>
  const refunds: ReturnType<typeof steps.defineAgent>, pipeline: typeof refunds
  const cases: evals.EvalCase<string, string>[], metrics: evals.EvalMetric[]
  const sandbox: Parameters<typeof docker.createSandboxTools>[0]
  const app: FastifyInstance, request: { headers: Record<string, string> }
  const client: StudioClient, runtime: StudioRuntime, stores: StudioStores
  const getPipelineRun: PipelineRuns['getPipelineRun']
  const listPipelineRuns: PipelineRuns['listPipelineRuns']
  const savePipelineRun: PipelineRuns['savePipelineRun']

  const authorization: string, connectionString: string, id: string, modelsUrl: string, nextCursor: string
  const rawBody: string, runId: string, secret: string, text: string
  const score: number, totalCount: number
  const headers: Record<string, string>, metadata: JsonObject, items: core.KnowledgeDocument[]
  const inputSchema: zod.ZodObject<{ amount: zod.ZodNumber }>
  const pool: { end(): Promise<void> }
  const routePipeline: core.Pipeline<{ delay: number }, string>
  function execute(args: { amount: number }): Promise<string>
  function loadFlight(id: string, signal: AbortSignal): Promise<{ delay: number }>
  function voucherFor(flight: { delay: number }): number
  function renderScene(scene: string, signal: AbortSignal): Promise<string>
  function userOf(request: FastifyRequest): Promise<{ isAdmin: boolean } | undefined>
  function createEmptyDatabase(): Promise<{ url: string; drop(): Promise<void> }>
  function createMysqlStores(url: string): StudioStores
}
