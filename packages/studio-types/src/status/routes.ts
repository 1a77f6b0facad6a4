import * as Type from 'typebox'
import { defineRoutes } from '../http/route.ts'
import { JsonObject } from '../json.ts'
import { StudioConfig } from './config.ts'
import { StudioObservabilityEvent } from './observability.ts'
import { StudioRunner, StudioStatusSummary } from './status.ts'

export const statusRoutes = defineRoutes({
  getHealth: {
    method: 'GET',
    path: '/health',
    summary: 'Check that the server answers',
    response: Type.Object({ status: Type.Literal('ok'), runner: StudioRunner }),
  },
  getConfig: { method: 'GET', path: '/config', summary: 'Read what is registered', response: StudioConfig },
  getStatus: {
    method: 'GET',
    path: '/status',
    summary: 'Read counts, storage and capabilities',
    response: StudioStatusSummary,
  },
  getOpenApi: {
    method: 'GET',
    path: '/openapi.json',
    summary: 'Read this API as an OpenAPI document',
    response: JsonObject,
  },
  observe: {
    method: 'GET',
    path: '/observability/events',
    summary: 'Follow logs and trace summaries of all runs',
    query: Type.Object({
      type: Type.Optional(
        Type.String({ description: 'A comma-separated subset of session_log, pipeline_log and trace' }),
      ),
    }),
    stream: StudioObservabilityEvent,
  },
})
