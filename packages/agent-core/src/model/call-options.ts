import type {
  LanguageModelV4CallOptions as CallOptions,
  LanguageModelV4FilePart as FilePart,
  LanguageModelV4TextPart,
  LanguageModelV4Message as ProviderMessage,
  LanguageModelV4ToolResultOutput as ToolOutput,
} from '@ai-sdk/provider'
import {
  type AssistantMessage,
  type CompletionRequest,
  type DocumentPart,
  type ImagePart,
  type Message,
  type ProviderMetadata,
  type ToolResultPart,
  textOf,
} from '@greenroom/studio-types'
import { asDocument, readFilePart } from './file-parts.ts'
import type { CompletionModel } from './model.ts'

type Version = CompletionModel['specificationVersion']
type AssistantContent = Extract<ProviderMessage, { role: 'assistant' }>['content']

/** The request in the provider interface's terms. It is typed as v4; v3 differs only in how it takes files. */
export function toCallOptions(request: CompletionRequest, version: Version): CallOptions {
  const {
    model,
    instructions,
    documents,
    chatHistory,
    tools,
    toolChoice,
    outputSchema,
    maxTokens,
    ...settings
  } = request
  const system = [instructions, ...documents.map(({ id, text }) => asDocument(id, text))]
    .filter(Boolean)
    .join('\n\n')
  const prompt = toProviderMessages(chatHistory, version)
  if (system) prompt.unshift({ role: 'system', content: system })
  const options: CallOptions = { prompt, maxOutputTokens: maxTokens, ...settings }
  if (outputSchema) options.responseFormat = { type: 'json', schema: outputSchema }
  if (tools.length) {
    options.tools = tools.map(({ name, description, parameters }) => ({
      type: 'function',
      name,
      description,
      inputSchema: parameters,
    }))
    options.toolChoice =
      typeof toolChoice === 'object'
        ? { type: 'tool', toolName: toolChoice.name }
        : { type: toolChoice ?? 'auto' }
  }
  return options
}

export function toProviderMessages(messages: Message[], version: Version): ProviderMessage[] {
  return messages
    .map((message) => toProviderMessage(message, version))
    .filter(({ content }) => content.length)
}

function toProviderMessage(message: Message, version: Version): ProviderMessage {
  switch (message.role) {
    case 'system':
      return { role: 'system', content: message.content }
    case 'user':
      return {
        role: 'user',
        content: message.content.map((part) =>
          part.type === 'text'
            ? { type: 'text', text: part.text, providerOptions: part.providerMetadata }
            : toFile(part, version),
        ),
      }
    case 'assistant':
      return { role: 'assistant', content: toAssistantContent(message, version) }
    case 'tool':
      return {
        role: 'tool',
        content: message.content.map((result) => ({
          type: 'tool-result',
          toolCallId: result.id,
          toolName: result.toolName ?? '',
          output: toOutput(result, version),
        })),
      }
  }
}

function toAssistantContent({ content, partial }: AssistantMessage, version: Version): AssistantContent {
  const parts: AssistantContent = []
  for (const part of content) {
    const providerOptions = part.providerMetadata
    if (part.type === 'image') parts.push(toFile(part, version))
    else if (part.type === 'tool_call') {
      parts.push({
        type: 'tool-call',
        toolCallId: part.id,
        toolName: part.function.name,
        input: part.function.arguments,
        providerOptions: providerOptions && withGoogleSignature(providerOptions),
      })
    } else if (part.type === 'text' || !partial) {
      // Reasoning that was cut off has no signature, and providers refuse it.
      parts.push({ type: part.type, text: part.text, providerOptions })
    }
  }
  return parts
}

/** The v3 package for compatible endpoints files Gemini's signature under its own name, and reads it from `google`. */
function withGoogleSignature(metadata: ProviderMetadata): ProviderMetadata {
  const thoughtSignature = Object.values(metadata).find((fields) => fields.thoughtSignature)?.thoughtSignature
  return thoughtSignature ? { google: { thoughtSignature }, ...metadata } : metadata
}

function toFile(part: ImagePart | DocumentPart, version: Version): FilePart | LanguageModelV4TextPart {
  const content = readFilePart(part)
  if (typeof content === 'string') return { type: 'text', text: content }
  const { mediaType, filename, data } = content
  const tagged: FilePart['data'] =
    typeof data === 'string' ? { type: 'data', data } : { type: 'url', url: data }
  const providerOptions =
    part.type === 'image' && part.detail ? { openai: { imageDetail: part.detail } } : undefined
  return {
    type: 'file',
    mediaType,
    filename,
    data: version === 'v4' ? tagged : (data as never),
    providerOptions,
  }
}

function toOutput(result: ToolResultPart, version: Version): ToolOutput {
  if (result.isError) return { type: 'error-text', value: textOf(result) }
  if (result.content.every((part) => part.type === 'text')) return { type: 'text', value: textOf(result) }
  return {
    type: 'content',
    value: result.content.map((part) => {
      if (part.type === 'text') return { type: 'text', text: part.text }
      const { data, mediaType = 'image/png' } = part
      return version === 'v4'
        ? { type: 'file', mediaType, data: { type: 'data', data } }
        : ({ type: 'image-data', mediaType, data } as never)
    }),
  }
}
