import * as Type from 'typebox'
import { AgentRunResponse } from '../agents/run.ts'
import { defineRoutes } from '../http/route.ts'
import { OptionalString } from '../json.ts'
import { StudioRun } from '../runs/run.ts'
import { AgentRunStreamEvent } from '../runs/stream.ts'
import { StudioSessionSummary } from '../sessions/session.ts'
import { ForkRequest } from './fork.ts'
import { KeptCase } from './kept-case.ts'
import { RunFile } from './run-file.ts'

export const forkRoutes = defineRoutes({
  forkRun: {
    method: 'POST',
    path: '/runs/:runId/fork',
    summary: "Branch an agent's run into a new session, and go on there",
    body: ForkRequest,
    response: AgentRunResponse,
    stream: AgentRunStreamEvent,
  },
  listBranches: {
    method: 'GET',
    path: '/sessions/:sessionId/branches',
    summary: 'List the sessions that have the same origin as this one, oldest first',
    response: Type.Object({ sessions: Type.Array(StudioSessionSummary) }),
  },
  exportRun: {
    method: 'GET',
    path: '/runs/:runId/export',
    summary: "Download an agent's run as one JSON file",
    bytes: true,
  },
  importRun: {
    method: 'POST',
    path: '/runs/import',
    summary: 'Store an exported run under a new id',
    // The runtime checks the fields, once it knows that it can read this version.
    body: Type.Object(
      Object.fromEntries(
        Object.keys(RunFile.properties).map((field) => [field, Type.Optional(Type.Unknown())]),
      ),
      { description: 'An exported file' },
    ),
    status: 201,
    response: StudioRun,
  },
  keepRun: {
    method: 'POST',
    path: '/runs/:runId/keep',
    summary: "Keep an agent's run as an eval case",
    body: Type.Object({ expected: OptionalString }),
    status: 201,
    response: Type.Object({ evalId: Type.String(), case: KeptCase }),
  },
  listKeptCases: {
    method: 'GET',
    path: '/agents/:agentId/cases',
    summary: "List an agent's kept cases, in a form that loadCases reads",
    response: Type.Object({ cases: Type.Array(KeptCase) }),
  },
  deleteKeptCase: {
    method: 'DELETE',
    path: '/agents/:agentId/cases/:caseId',
    summary: 'Delete a kept case',
    status: 204,
  },
})
