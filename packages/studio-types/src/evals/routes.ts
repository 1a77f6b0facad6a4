import type { Static } from 'typebox'
import * as Type from 'typebox'
import { defineRoutes, limit, nextCursor, pageQuery } from '../http/route.ts'
import { OptionalBoolean, Timestamp } from '../json.ts'
import { StudioRun } from '../runs/run.ts'
import { AgentRunStreamEvent } from '../runs/stream.ts'
import { StudioEvalSuiteConfig } from './config.ts'
import { EvalCaseResult, EvalSuiteResult, EvalSummary, EvalVerdict } from './result.ts'
import { EvalComparison, EvalRow } from './row.ts'

export const StudioEvalRunRequest = Type.Object({
  concurrency: Type.Optional(Type.Integer({ minimum: 1 })),
  stream: OptionalBoolean,
})
export type StudioEvalRunRequest = Static<typeof StudioEvalRunRequest>

export const StudioEvalRunResponse = Type.Object({
  runId: Type.String(),
  suiteId: Type.String(),
  startedAt: Timestamp,
  endedAt: Timestamp,
  durationMs: Type.Number(),
  result: EvalSuiteResult,
})
export type StudioEvalRunResponse = Static<typeof StudioEvalRunResponse>

const { id, kind, status, error, startedAt, endedAt, durationMs } = StudioRun.properties

export const StudioEvalRun = Type.Object({
  id,
  kind,
  suiteId: Type.String(),
  status,
  error,
  startedAt,
  endedAt,
  durationMs,
  summary: EvalSummary,
})
export type StudioEvalRun = Static<typeof StudioEvalRun>

const casePage = { ...pageQuery, limit: limit(200, 1000) }

export const evalRoutes = defineRoutes({
  listEvals: {
    method: 'GET',
    path: '/evals',
    summary: 'List eval suites',
    response: Type.Object({ evals: Type.Array(StudioEvalSuiteConfig) }),
  },
  getEval: {
    method: 'GET',
    path: '/evals/:evalId',
    summary: 'Read an eval suite',
    response: StudioEvalSuiteConfig,
  },
  runEval: {
    method: 'POST',
    path: '/evals/:evalId/runs',
    summary: 'Run an eval suite',
    body: StudioEvalRunRequest,
    response: StudioEvalRunResponse,
    stream: AgentRunStreamEvent,
  },
  listEvalRuns: {
    method: 'GET',
    path: '/evals/:evalId/runs',
    summary: "List a suite's runs with their scores, newest first",
    query: Type.Object(pageQuery),
    response: Type.Object({ runs: Type.Array(StudioEvalRun), nextCursor }),
  },
  getEvalRun: {
    method: 'GET',
    path: '/evals/:evalId/runs/:runId',
    summary: 'Read the scores of an eval run so far',
    response: StudioEvalRun,
  },
  listEvalCases: {
    method: 'GET',
    path: '/evals/:evalId/runs/:runId/cases',
    summary: 'List the finished cases of an eval run',
    query: Type.Object({
      ...casePage,
      outcome: Type.Optional(EvalVerdict),
      q: Type.Optional(Type.String({ maxLength: 500, description: "Text in a row's id, input or output" })),
    }),
    response: Type.Object({ cases: Type.Array(EvalRow), nextCursor }),
  },
  getEvalCase: {
    method: 'GET',
    path: '/evals/:evalId/runs/:runId/cases/:index',
    summary: 'Read the whole result of one case',
    response: EvalCaseResult,
  },
  compareEvalRuns: {
    method: 'GET',
    path: '/evals/:evalId/runs/:runId/comparison',
    summary: 'Compare an eval run with another, regressions first',
    query: Type.Object({ ...casePage, baseline: Type.String({ description: 'The id of the other run' }) }),
    response: Type.Object({ ...EvalComparison.properties, nextCursor }),
  },
})
