import * as Type from 'typebox'
import { defineRoutes, limit, pageQuery } from '../http/route.ts'
import { OptionalString } from '../json.ts'
import { StudioAgentModelsSummary, StudioModelProviderConfig } from '../models/config.ts'
import { StudioAgentRuntimeSummary } from './agents.ts'
import {
  StudioKnowledgeItemsPage,
  StudioKnowledgeSearchRequest,
  StudioKnowledgeSearchResult,
  StudioKnowledgeSummary,
} from './knowledge.ts'
import {
  StudioMemoryConversationMessages,
  StudioMemoryConversationSteps,
  StudioMemoryConversationsPage,
  StudioMemorySourceConversationMessages,
  StudioMemorySourceConversationSteps,
  StudioMemorySourceConversationsPage,
  StudioMemorySourcesPage,
  StudioMemorySourceUsersPage,
  StudioMemoryUsersPage,
} from './memory.ts'
import { StudioOverview, StudioOverviewRange } from './overview.ts'
import {
  StudioAgentMcpsSummary,
  StudioAgentToolsSummary,
  StudioToolRunRequest,
  StudioToolRunResponse,
} from './tools.ts'

export const modelRoutes = defineRoutes({
  listModels: {
    method: 'GET',
    path: '/models',
    summary: 'List model providers with their models',
    response: Type.Object({ providers: Type.Array(StudioModelProviderConfig), defaultModel: OptionalString }),
  },
  getModelProvider: {
    method: 'GET',
    path: '/models/:providerId',
    summary: 'Read a model provider',
    response: StudioModelProviderConfig,
  },
  listAgentModels: {
    method: 'GET',
    path: '/agents/:agentId/models',
    summary: 'List the models that an agent may use',
    response: StudioAgentModelsSummary,
  },
})

export const toolRoutes = defineRoutes({
  getAgentRuntime: {
    method: 'GET',
    path: '/agents/:agentId/runtime',
    summary: 'Read what an agent is made of',
    response: StudioAgentRuntimeSummary,
  },
  listTools: {
    method: 'GET',
    path: '/tools',
    summary: 'List the tools of every agent',
    response: Type.Object({ tools: StudioAgentToolsSummary.properties.tools }),
  },
  listAgentTools: {
    method: 'GET',
    path: '/agents/:agentId/tools',
    summary: "List an agent's static and dynamic tools",
    response: StudioAgentToolsSummary,
  },
  runTool: {
    method: 'POST',
    path: '/agents/:agentId/tools/:toolName/runs',
    summary: 'Run a tool with no model. The caller stands in for its approver',
    body: StudioToolRunRequest,
    response: StudioToolRunResponse,
  },
  listMcps: {
    method: 'GET',
    path: '/mcps',
    summary: 'List the MCP servers of every agent',
    response: Type.Object({ servers: StudioAgentMcpsSummary.properties.servers }),
  },
  listAgentMcps: {
    method: 'GET',
    path: '/agents/:agentId/mcps',
    summary: "List an agent's MCP servers with their tools",
    response: StudioAgentMcpsSummary,
  },
  reconnectMcp: {
    method: 'POST',
    path: '/agents/:agentId/mcps/:serverName/reconnect',
    summary: 'Connect to an MCP server afresh',
    response: StudioAgentMcpsSummary,
  },
})

export const knowledgeRoutes = defineRoutes({
  getKnowledge: {
    method: 'GET',
    path: '/knowledge',
    summary: 'List knowledge sources, and what the model calls of the latest `limit` traces were given',
    query: Type.Object({ limit: limit(50, 100), agentId: OptionalString }),
    response: StudioKnowledgeSummary,
  },
  listKnowledgeItems: {
    method: 'GET',
    path: '/knowledge/items',
    summary: 'Browse a knowledge source',
    query: Type.Object({ agentId: Type.String(), sourceId: Type.String(), ...pageQuery }),
    response: StudioKnowledgeItemsPage,
  },
  searchKnowledge: {
    method: 'POST',
    path: '/knowledge/search',
    summary: 'See what an agent would retrieve for a prompt',
    body: StudioKnowledgeSearchRequest,
    response: StudioKnowledgeSearchResult,
  },
})

export const memoryRoutes = defineRoutes({
  listMemorySources: {
    method: 'GET',
    path: '/memory/sources',
    summary: "List agents' memory stores, and then Studio's sessions",
    response: StudioMemorySourcesPage,
  },
  listMemorySourceUsers: {
    method: 'GET',
    path: '/memory/sources/:sourceRef/users',
    summary: 'List the users of a memory source',
    query: Type.Object(pageQuery),
    response: StudioMemorySourceUsersPage,
  },
  listMemorySourceConversations: {
    method: 'GET',
    path: '/memory/sources/:sourceRef/conversations',
    summary: 'List the conversations of a memory source',
    query: Type.Object({ ...pageQuery, userId: OptionalString }),
    response: StudioMemorySourceConversationsPage,
  },
  getMemorySourceMessages: {
    method: 'GET',
    path: '/memory/sources/:sourceRef/conversations/:conversationRef/messages',
    summary: 'Read a conversation of a memory source',
    response: StudioMemorySourceConversationMessages,
  },
  getMemorySourceSteps: {
    method: 'GET',
    path: '/memory/sources/:sourceRef/conversations/:conversationRef/steps',
    summary: 'Read the transcript of a conversation of a memory source',
    response: StudioMemorySourceConversationSteps,
  },
  listMemoryUsers: {
    method: 'GET',
    path: '/memory/users',
    summary: "List the users of Studio's sessions",
    query: Type.Object(pageQuery),
    response: StudioMemoryUsersPage,
  },
  listMemoryConversations: {
    method: 'GET',
    path: '/memory/conversations',
    summary: "List Studio's sessions as conversations",
    query: Type.Object({ ...pageQuery, agentId: OptionalString, userId: OptionalString }),
    response: StudioMemoryConversationsPage,
  },
  getMemoryMessages: {
    method: 'GET',
    path: '/memory/conversations/:sessionId/messages',
    summary: 'Read a session as a conversation',
    response: StudioMemoryConversationMessages,
  },
  getMemorySteps: {
    method: 'GET',
    path: '/memory/conversations/:sessionId/steps',
    summary: "Read a session's transcript",
    response: StudioMemoryConversationSteps,
  },
})

export const overviewRoutes = defineRoutes({
  getOverview: {
    method: 'GET',
    path: '/status/overview',
    summary: 'Read runs, errors, latency and tokens over time and by agent',
    query: Type.Object({ range: Type.Optional(StudioOverviewRange), agentId: OptionalString }),
    response: StudioOverview,
  },
})

export const inspectorRoutes: typeof modelRoutes &
  typeof toolRoutes &
  typeof knowledgeRoutes &
  typeof memoryRoutes &
  typeof overviewRoutes = {
  ...modelRoutes,
  ...toolRoutes,
  ...knowledgeRoutes,
  ...memoryRoutes,
  ...overviewRoutes,
}
