export type {
  AgentRunStreamEvent,
  AgentStreamEvent,
  MemoryAppend,
  MemoryContext,
  MemoryInspector,
  MemoryStore,
  Message,
  PromptResponse,
  ResultPart,
  Usage,
} from '@greenroom/studio-types'
export { Agent, type AgentConfig, type AgentToolOptions, isAgent } from './agent/agent.ts'
export { AgentBuilder } from './agent/agent-builder.ts'
export type {
  Guardrail,
  GuardrailActions,
  GuardrailContext,
  GuardrailPolicy,
  GuardrailResult,
} from './agent/guardrails.ts'
export type { AgentHook, AgentObserver } from './agent/hooks.ts'
export type { ApprovalHandler, QuestionHandler } from './agent/pause-handlers.ts'
export type { AgentResponse, PromptRequest } from './agent/prompt-request.ts'
export { type AnyAgent, isAnyAgent, toAgent } from './ai-sdk/sdk-agent.ts'
export type { SdkAgent } from './ai-sdk/sdk-types.ts'
export * from './errors.ts'
export type { EmbeddedIndex } from './knowledge/embedded-index.ts'
export { createKeywordIndex } from './knowledge/keyword-index.ts'
export type { DynamicContextOptions, RetrievalOptions } from './knowledge/retrieve.ts'
export type {
  IndexPage,
  KnowledgeDocument,
  MetadataFilter,
  SearchHit,
  SearchIndex,
  SearchQuery,
} from './knowledge/search-index.ts'
export { createToolIndex, type ToolIndex, type ToolIndexOptions } from './knowledge/tool-index.ts'
export { createVectorIndex, type EmbeddingModel } from './knowledge/vector-index.ts'
export { connectMcp, type McpServer, mcp } from './mcp/mcp-server.ts'
export type { McpHttpOptions, McpServerOptions, McpStdioOptions, McpToolInfo } from './mcp/options.ts'
export type { AgentSession, SessionOptions } from './memory/agent-session.ts'
export type { MemoryOptions } from './memory/run-memory.ts'
export type { CompletionModel, StreamingCompletionModel } from './model/model.ts'
export type { RetryPolicy } from './model/retry.ts'
export * from './pipeline/index.ts'
export type { Infer, Schema } from './schema.ts'
export { type AskQuestionOptions, askQuestion, createAskQuestionTool } from './tools/ask-question.ts'
export {
  type ApprovalContext,
  type ApprovalPolicy,
  createTool,
  type Tool,
  type ToolContext,
  type ToolOptions,
} from './tools/tool.ts'
export { ToolSet, type ToolSource } from './tools/tool-set.ts'
