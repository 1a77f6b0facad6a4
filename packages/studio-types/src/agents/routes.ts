import * as Type from 'typebox'
import { defineRoutes } from '../http/route.ts'
import { AgentRunStreamEvent } from '../runs/stream.ts'
import { StudioAgentConfig } from '../status/config.ts'
import { AgentRunBody, AgentRunResponse } from './run.ts'

export const agentRoutes = defineRoutes({
  listAgents: {
    method: 'GET',
    path: '/agents',
    summary: 'List agents in the order of registration',
    response: Type.Object({ agents: Type.Array(StudioAgentConfig) }),
  },
  getAgent: {
    method: 'GET',
    path: '/agents/:agentId',
    summary: 'Read an agent',
    response: StudioAgentConfig,
  },
  runAgent: {
    method: 'POST',
    path: '/agents/:agentId/runs',
    summary: 'Run an agent',
    body: AgentRunBody,
    response: AgentRunResponse,
    stream: AgentRunStreamEvent,
  },
})
