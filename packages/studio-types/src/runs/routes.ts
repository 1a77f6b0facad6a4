import type { Static } from 'typebox'
import * as Type from 'typebox'
import { defineRoutes, nextCursor, pageQuery, searchQuery } from '../http/route.ts'
import { OptionalBoolean, OptionalString } from '../json.ts'
import { RunKind, RunStatus, StudioRun } from './run.ts'
import { AgentRunStreamEvent } from './stream.ts'

export const RunQuery = Type.Object({
  ...pageQuery,
  ...searchQuery,
  kind: Type.Optional(RunKind),
  status: Type.Optional(RunStatus),
  targetId: OptionalString,
  sessionId: OptionalString,
  parentId: Type.Optional(Type.String({ description: 'Child runs are listed only under their parent' })),
})
export type RunQuery = Static<typeof RunQuery>

export const runRoutes = defineRoutes({
  listRuns: {
    method: 'GET',
    path: '/runs',
    summary: 'List runs, newest first',
    query: RunQuery,
    response: Type.Object({ runs: Type.Array(StudioRun), nextCursor }),
  },
  getRun: {
    method: 'GET',
    path: '/runs/:runId',
    summary: 'Read a run with its whole output',
    response: StudioRun,
  },
  followRun: {
    method: 'GET',
    path: '/runs/:runId/events',
    summary: 'Stream everything after a journal event, until the run ends',
    query: Type.Object({ after: Type.Optional(Type.Integer({ minimum: 0 })) }),
    stream: AgentRunStreamEvent,
  },
  cancelRun: { method: 'POST', path: '/runs/:runId/cancel', summary: 'Stop a run', response: StudioRun },
  resumeRun: {
    method: 'POST',
    path: '/runs/:runId/resume',
    summary: 'Continue an interrupted run, or a failed stage or step',
    body: Type.Object({ stream: OptionalBoolean }),
    response: StudioRun,
    stream: AgentRunStreamEvent,
  },
})
