import type { Static } from 'typebox'
import * as Type from 'typebox'
import { defineRoutes, logQuery, nextCursor, pageQuery, searchQuery } from '../http/route.ts'
import { OptionalNumber, OptionalObject, OptionalString } from '../json.ts'
import { StudioSessionLogEntry } from './logs.ts'
import { StudioSession, StudioSessionSummary } from './session.ts'

export const SessionQuery = Type.Object({ ...pageQuery, ...searchQuery, agentId: OptionalString })
export type SessionQuery = Static<typeof SessionQuery>

export const SessionChanges = Type.Object({
  title: Type.Optional(Type.String({ maxLength: 500 })),
  metadata: OptionalObject,
})
export type SessionChanges = Static<typeof SessionChanges>

export const sessionRoutes = defineRoutes({
  listSessions: {
    method: 'GET',
    path: '/sessions',
    summary: 'List sessions, the latest update first',
    query: SessionQuery,
    response: Type.Object({ sessions: Type.Array(StudioSessionSummary), nextCursor }),
  },
  createSession: {
    method: 'POST',
    path: '/sessions',
    summary: 'Create a session',
    body: Type.Object({ agentId: Type.String(), ...SessionChanges.properties }),
    status: 201,
    response: StudioSessionSummary,
  },
  getSession: {
    method: 'GET',
    path: '/sessions/:sessionId',
    summary: 'Read a session with its messages and transcript',
    response: StudioSession,
  },
  updateSession: {
    method: 'PATCH',
    path: '/sessions/:sessionId',
    summary: 'Rename a session or replace its metadata',
    body: SessionChanges,
    response: StudioSessionSummary,
  },
  deleteSession: {
    method: 'DELETE',
    path: '/sessions/:sessionId',
    summary: 'Delete a session with its runs',
    status: 204,
  },
  listSessionLogs: {
    method: 'GET',
    path: '/sessions/:sessionId/logs',
    summary: 'Read the log of a session, oldest first',
    query: Type.Object(logQuery),
    response: Type.Object({ logs: Type.Array(StudioSessionLogEntry), nextCursor: OptionalNumber }),
  },
})
