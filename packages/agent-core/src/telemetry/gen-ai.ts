import {
  type CompletionRequest,
  type JournalEventOf,
  type Message,
  type ModelInfo,
  textOf,
  type Usage,
} from '@greenroom/studio-types'
import type { Attributes } from '@opentelemetry/api'
import type { Tool } from '../tools/tool.ts'

// Our facts in the names of OpenTelemetry's GenAI conventions, which are still changing.

export interface SpanStart {
  name: string
  attributes: Attributes
}

/** Prompts, answers, arguments, results and error messages leave the process only if the host says so. */
export function capturesContent(): boolean {
  return /^(true|span_only|span_and_event)$/i.test(
    process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT ?? '',
  )
}

export function runSpan({ kind, targetId, runId, options }: JournalEventOf<'run_start'>): SpanStart {
  const operation = kind === 'agent' ? 'invoke_agent' : kind === 'pipeline' ? 'invoke_workflow' : undefined
  return {
    name: `${operation ?? `${kind}_run`} ${targetId}`,
    attributes: {
      'gen_ai.operation.name': operation,
      'gen_ai.agent.name': operation && targetId,
      'greenroom.run.id': runId,
      'user.id': options?.userId,
    },
  }
}

/** By how the AI SDK's name for a provider starts, the conventions' name where it differs. */
const PROVIDERS = Object.entries({
  'amazon-bedrock': 'aws.bedrock',
  azure: 'azure.ai.openai',
  'google.vertex': 'gcp.vertex_ai',
  google: 'gcp.gemini',
  mistral: 'mistral_ai',
  xai: 'x_ai',
})

export function modelSpan({ provider, modelId }: ModelInfo): SpanStart {
  const known = PROVIDERS.find(([start]) => `${provider}.`.startsWith(`${start}.`))
  return {
    name: `chat ${modelId}`,
    attributes: {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': known?.[1] ?? provider.split('.', 1)[0],
      'gen_ai.request.model': modelId,
      'gen_ai.request.stream': true,
    },
  }
}

export function toolSpan(name: string, callId: string, agentId: string | undefined): SpanStart {
  return {
    name: `execute_tool ${name}`,
    attributes: {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': name,
      'gen_ai.tool.call.id': callId,
      'gen_ai.tool.type': 'function',
      'gen_ai.agent.name': agentId,
    },
  }
}

export function toolAttributes({ description, mcpServer }: Tool): Attributes {
  return { 'gen_ai.tool.description': description, 'mcp.method.name': mcpServer && 'tools/call' }
}

export function requestAttributes(request: CompletionRequest): Attributes {
  return {
    'gen_ai.request.temperature': request.temperature,
    'gen_ai.request.top_p': request.topP,
    'gen_ai.request.top_k': request.topK,
    'gen_ai.request.max_tokens': request.maxTokens,
    'gen_ai.request.stop_sequences': request.stopSequences,
    'gen_ai.request.seed': request.seed,
    'gen_ai.output.type': request.outputSchema && 'json',
  }
}

export function replyAttributes({ message, firstDeltaMs }: JournalEventOf<'turn_end'>): Attributes {
  return {
    'gen_ai.response.id': message.id,
    'gen_ai.response.time_to_first_chunk': firstDeltaMs === undefined ? undefined : firstDeltaMs / 1000,
  }
}

export function outcomeAttributes({
  usage,
  cost,
  finishReason,
}: JournalEventOf<'turn_end' | 'turn_report'>): Attributes {
  return {
    ...usageAttributes(usage, cost),
    'gen_ai.usage.cache_read.input_tokens': usage.cachedInputTokens,
    'gen_ai.usage.cache_write.input_tokens': usage.cacheCreationInputTokens,
    'gen_ai.usage.reasoning.output_tokens': usage.reasoningTokens,
    'gen_ai.response.finish_reasons': [finishReason?.replace('-', '_') ?? 'error'],
  }
}

export function usageAttributes(usage: Usage, cost?: number): Attributes {
  return {
    'gen_ai.usage.input_tokens': usage.inputTokens,
    'gen_ai.usage.output_tokens': usage.outputTokens,
    'greenroom.cost': cost,
  }
}

export const conversationAttributes = (id: string | undefined): Attributes => ({
  'gen_ai.conversation.id': id,
})

/** Each value is JSON text, since the API takes no structured attributes. */
export const content = {
  request: ({ instructions, chatHistory, tools }: CompletionRequest): Attributes => ({
    'gen_ai.system_instructions': instructions && JSON.stringify([{ type: 'text', content: instructions }]),
    'gen_ai.input.messages': JSON.stringify(chatHistory.map(toMessage)),
    'gen_ai.tool.definitions': JSON.stringify(tools.map((tool) => ({ type: 'function', ...tool }))),
  }),
  reply: (message: Message): Attributes => ({
    'gen_ai.output.messages': JSON.stringify([toMessage(message)]),
  }),
  arguments: (args: unknown): Attributes => ({ 'gen_ai.tool.call.arguments': JSON.stringify(args) }),
  result: (message: Message): Attributes => ({ 'gen_ai.tool.call.result': textOf(message) }),
}

/** A file is named by its kind, and its bytes are left out. */
function toMessage({ role, content: given }: Message): object {
  if (typeof given === 'string') return { role, parts: [{ type: 'text', content: given }] }
  const parts = given.map((part) => {
    if (part.type === 'tool_call') return { type: part.type, id: part.id, ...part.function }
    if (part.type === 'tool_result')
      return { type: 'tool_call_response', id: part.id, response: textOf(part) }
    return { type: part.type, content: 'text' in part ? part.text : undefined }
  })
  return { role, parts }
}
