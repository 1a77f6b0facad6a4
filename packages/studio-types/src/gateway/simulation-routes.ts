import * as Type from 'typebox'
import { defineRoutes } from '../http/route.ts'
import { CallSummary } from './call.ts'

export const simulationRoutes = defineRoutes({
  simulateCall: {
    method: 'POST',
    path: '/v1/agents/:name/simulations',
    summary: "Have one of an agent's personas call it in the sandbox",
    scope: 'evals',
    body: Type.Object({
      persona: Type.String({ description: "Its name in the agent's settings" }),
      wait: Type.Optional(Type.Boolean({ description: 'Answer once the call has ended and been judged' })),
    }),
    status: 201,
    response: CallSummary,
  },
  judgeCall: {
    method: 'POST',
    path: '/v1/calls/:callId/verdicts',
    summary: "Put the agent's present judges to a call that has ended",
    scope: 'evals',
    response: CallSummary,
  },
})
