import type { Static } from 'typebox'
import * as Type from 'typebox'
import { defineRoutes, nextCursor, pageQuery, searchQuery } from '../http/route.ts'
import { OptionalString, oneOf } from '../json.ts'
import { StudioTrace, StudioTraceObservation, StudioTraceStatus, StudioTraceSummary } from './trace.ts'

export const TraceQuery = Type.Object({
  ...pageQuery,
  ...searchQuery,
  agentId: OptionalString,
  sessionId: OptionalString,
  status: Type.Optional(StudioTraceStatus),
  include: Type.Optional(oneOf('detail')),
})
export type TraceQuery = Static<typeof TraceQuery>

const TracePage = Type.Object({ traces: Type.Array(StudioTraceSummary), nextCursor })

export const traceRoutes = defineRoutes({
  listTraces: {
    method: 'GET',
    path: '/traces',
    summary: 'List traces, newest first',
    query: TraceQuery,
    response: TracePage,
  },
  listSessionTraces: {
    method: 'GET',
    path: '/sessions/:sessionId/traces',
    summary: 'List the traces of a session, newest first',
    query: Type.Object(pageQuery),
    response: TracePage,
  },
  getTrace: {
    method: 'GET',
    path: '/traces/:traceId',
    summary: 'Read a trace. `include=tree` leaves out every input and output',
    query: Type.Object({ include: Type.Optional(oneOf('detail', 'tree')) }),
    response: StudioTrace,
  },
  getObservation: {
    method: 'GET',
    path: '/traces/:traceId/observations/:observationId',
    summary: 'Read one span with its input and output',
    response: StudioTraceObservation,
  },
})
