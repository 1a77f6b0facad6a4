import * as Type from 'typebox'
import { defineRoutes, nextCursor, pageQuery } from '../http/route.ts'
import { Payload } from './events.ts'
import { StudioStepAgent } from './step-agent.ts'
import { SignalReceipt, StepResume, StepRun, StepRunOptions, StepRunSummary, StepSignal } from './step-run.ts'

export const stepRoutes = defineRoutes({
  listStepAgents: {
    method: 'GET',
    path: '/step-agents',
    summary: 'List step agents',
    response: Type.Object({ stepAgents: Type.Array(StudioStepAgent) }),
  },
  getStepAgent: {
    method: 'GET',
    path: '/step-agents/:name',
    summary: 'Read the manifest, graph warnings and input contract of a step agent',
    response: StudioStepAgent,
  },
  startStepRun: {
    method: 'POST',
    path: '/step-agents/:name/runs',
    summary: 'Start a run of a step agent',
    body: Type.Object({
      input: Payload,
      ...StepRunOptions.properties,
      waitMs: Type.Optional(
        Type.Integer({
          minimum: 0,
          maximum: 300_000,
          description: 'How long to wait for the run to pause or end before answering; 1000 by default',
        }),
      ),
    }),
    status: 201,
    response: StepRun,
  },
  listWaitingStepRuns: {
    method: 'GET',
    path: '/step-runs/waiting',
    summary: 'List runs that wait for a signal from outside, oldest first',
    query: Type.Object(pageQuery),
    response: Type.Object({ runs: Type.Array(StepRunSummary), nextCursor }),
  },
  getStepRun: {
    method: 'GET',
    path: '/step-runs/:runId',
    summary: 'Read where a run stands, with its shared state',
    response: StepRun,
  },
  resumeStepRun: {
    method: 'POST',
    path: '/step-runs/:runId/resume',
    summary: 'Set a failed or paused run going again, from any step',
    body: StepResume,
    response: StepRun,
  },
  sendSignal: {
    method: 'POST',
    path: '/signals',
    summary: 'Resume the runs that wait for a signal, or keep it until one does',
    body: StepSignal,
    response: SignalReceipt,
  },
})
