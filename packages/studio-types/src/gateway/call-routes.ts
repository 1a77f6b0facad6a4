import * as Type from 'typebox'
import { defineRoutes, nextCursor, pageQuery } from '../http/route.ts'
import { OptionalString } from '../json.ts'
import { Env } from './access.ts'
import { CallSummary, Seconds, TranscriptLine } from './call.ts'
import { CallDelivery } from './control.ts'
import { Entry } from './frames.ts'

export const callRoutes = defineRoutes({
  listAppSockets: {
    method: 'GET',
    path: '/v1/apps',
    summary: 'List the apps connected to this gateway. As a WebSocket, connect one',
    scope: 'app',
    socket: true,
    response: Type.Object({
      apps: Type.Array(
        Type.Object({
          app: Type.String(),
          process: OptionalString,
          sdk: OptionalString,
          env: Env,
          agents: Type.Array(Type.String()),
          calls: Type.Integer(),
          connected_at: Seconds,
        }),
      ),
    }),
  },
  chat: {
    method: 'GET',
    path: '/v1/chat',
    summary: 'Call an agent in text, over a WebSocket',
    scope: 'talk',
    socket: true,
    query: Type.Object({
      agent: Type.String(),
      from: Type.Optional(Type.String({ maxLength: 200, description: 'Who calls. `recall` goes by it' })),
      metadata: Type.Optional(Type.String({ description: 'A JSON object, for `{{metadata.key}}`' })),
      call: Type.Optional(
        Type.String({ description: 'A call to go on with, after its gateway has stopped' }),
      ),
    }),
  },
  listCalls: {
    method: 'GET',
    path: '/v1/calls',
    summary: 'List calls, newest first',
    scope: 'calls',
    query: Type.Object({ ...pageQuery, agent: OptionalString }),
    response: Type.Object({ calls: Type.Array(CallSummary), nextCursor }),
  },
  getCall: {
    method: 'GET',
    path: '/v1/calls/:callId',
    summary: 'Read a call with its transcript, its log and the delivery of its results',
    scope: 'calls',
    response: Type.Object({
      ...CallSummary.properties,
      transcript: Type.Array(TranscriptLine),
      entries: Type.Array(Entry),
      delivery: Type.Optional(CallDelivery),
    }),
  },
  endCall: {
    method: 'POST',
    path: '/v1/calls/:callId/hangup',
    summary: 'End a call',
    scope: 'talk',
    response: CallSummary,
  },
})
