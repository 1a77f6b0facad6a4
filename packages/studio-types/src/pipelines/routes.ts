import * as Type from 'typebox'
import { defineRoutes, limit, logQuery, nextCursor, pageQuery } from '../http/route.ts'
import { OptionalNumber } from '../json.ts'
import { AgentRunStreamEvent } from '../runs/stream.ts'
import { StudioPipelineConfig, StudioPipelineDetail } from './config.ts'
import { StudioPipelineLogEntry } from './logs.ts'
import {
  StudioPipelineReplayRequest,
  StudioPipelineRunRecord,
  StudioPipelineRunRequest,
  StudioPipelineRunResponse,
} from './run.ts'

export const pipelineRoutes = defineRoutes({
  listPipelines: {
    method: 'GET',
    path: '/pipelines',
    summary: 'List pipelines in the order of registration',
    response: Type.Object({ pipelines: Type.Array(StudioPipelineConfig) }),
  },
  getPipeline: {
    method: 'GET',
    path: '/pipelines/:pipelineId',
    summary: 'Read a pipeline with its graph and input schema',
    response: StudioPipelineDetail,
  },
  listPipelineLogs: {
    method: 'GET',
    path: '/pipelines/:pipelineId/logs',
    summary: 'Read the log of all runs of a pipeline, oldest first',
    query: Type.Object(logQuery),
    response: Type.Object({ logs: Type.Array(StudioPipelineLogEntry), nextCursor: OptionalNumber }),
  },
  listPipelineRuns: {
    method: 'GET',
    path: '/pipelines/:pipelineId/runs',
    summary: 'List the runs of a pipeline, newest first',
    query: Type.Object({
      ...pageQuery,
      limit: limit(200, 1000),
      preview: Type.Optional(Type.Boolean({ description: 'Cut each input and output to a line of text' })),
    }),
    response: Type.Object({ runs: Type.Array(StudioPipelineRunRecord), nextCursor }),
  },
  getPipelineRun: {
    method: 'GET',
    path: '/pipelines/:pipelineId/runs/:runId',
    summary: 'Read a run of a pipeline with its input and output',
    response: StudioPipelineRunRecord,
  },
  runPipeline: {
    method: 'POST',
    path: '/pipelines/:pipelineId/runs',
    summary: 'Run a pipeline',
    body: StudioPipelineRunRequest,
    response: StudioPipelineRunResponse,
    stream: AgentRunStreamEvent,
  },
  replayPipelineRun: {
    method: 'POST',
    path: '/pipelines/:pipelineId/runs/:runId/replay',
    summary: 'Run a pipeline on the input of an earlier run',
    body: StudioPipelineReplayRequest,
    response: StudioPipelineRunResponse,
    stream: AgentRunStreamEvent,
  },
})
