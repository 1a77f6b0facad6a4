import type { Static } from 'typebox'
import * as Type from 'typebox'
import { ToolDefinition } from '../agents/completion.ts'
import { ErrorInfo } from '../http/error-response.ts'
import {
  Count,
  JsonValue,
  OptionalBoolean,
  OptionalJson,
  OptionalObject,
  OptionalString,
  oneOf,
  Timestamp,
} from '../json.ts'

export const StudioAgentToolSource = oneOf('static', 'dynamic')
export type StudioAgentToolSource = Static<typeof StudioAgentToolSource>

export const StudioAgentToolApprovalMetadata = Type.Object({
  required: Type.Boolean({ description: 'True for any tool with a policy, even a conditional one' }),
  conditional: OptionalBoolean,
  reason: OptionalString,
  rejectMessage: OptionalString,
})
export type StudioAgentToolApprovalMetadata = Static<typeof StudioAgentToolApprovalMetadata>

export const StudioAgentMcpToolMetadata = Type.Object({
  ...ToolDefinition.properties,
  source: StudioAgentToolSource,
  approval: StudioAgentToolApprovalMetadata,
})
export type StudioAgentMcpToolMetadata = Static<typeof StudioAgentMcpToolMetadata>

export const StudioAgentToolMetadata = Type.Object({
  agentId: Type.String(),
  ...StudioAgentMcpToolMetadata.properties,
  mcpServerName: OptionalString,
  subAgentId: OptionalString,
})
export type StudioAgentToolMetadata = Static<typeof StudioAgentToolMetadata>

export const StudioAgentToolsSummary = Type.Object({
  agentId: Type.String(),
  tools: Type.Array(StudioAgentToolMetadata),
})
export type StudioAgentToolsSummary = Static<typeof StudioAgentToolsSummary>

export const StudioToolRunRequest = Type.Object({ args: OptionalJson, context: OptionalObject })
export type StudioToolRunRequest = Static<typeof StudioToolRunRequest>

export const StudioToolRunResponse = Type.Object({
  runId: Type.String(),
  traceId: Type.String(),
  agentId: Type.String(),
  toolName: Type.String(),
  status: oneOf('success', 'error'),
  result: OptionalJson,
  error: Type.Optional(ErrorInfo),
  durationMs: Type.Number(),
  startedAt: Timestamp,
  endedAt: Timestamp,
  events: Type.Array(JsonValue, { description: 'What a sub-agent streamed: `{agentId, agentName, event}`' }),
})
export type StudioToolRunResponse = Static<typeof StudioToolRunResponse>

export const McpStatus = oneOf('idle', 'connecting', 'connected', 'unavailable')
export type McpStatus = Static<typeof McpStatus>

export const StudioAgentMcpServerMetadata = Type.Object({
  agentId: Type.String(),
  name: Type.String(),
  transport: Type.Optional(oneOf('stdio', 'http')),
  status: Type.Optional(McpStatus),
  error: OptionalString,
  implementation: Type.Optional(Type.Object({ name: Type.String(), version: Type.String() })),
  toolCount: Count,
  tools: Type.Array(StudioAgentMcpToolMetadata),
})
export type StudioAgentMcpServerMetadata = Static<typeof StudioAgentMcpServerMetadata>

export const StudioAgentMcpsSummary = Type.Object({
  agentId: Type.String(),
  servers: Type.Array(StudioAgentMcpServerMetadata),
})
export type StudioAgentMcpsSummary = Static<typeof StudioAgentMcpsSummary>
