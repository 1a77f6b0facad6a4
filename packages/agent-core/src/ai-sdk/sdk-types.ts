import type { JsonObject, ModelInfo, ProviderMetadata } from '@greenroom/studio-types'
import type { SdkTool } from '../tools/sdk-tool.ts'

// The parts of the public types of `ai` 6 and 7 that are used here, so that no package depends on it.

/** The SDK's `Agent` interface, which `ToolLoopAgent` implements. */
export interface SdkAgent {
  readonly version: 'agent-v1'
  readonly id: string | undefined
  readonly tools: Record<string, SdkTool> | undefined
  stream(call: never): PromiseLike<unknown>
}

export interface SdkCallParameters {
  messages: object[]
  options: unknown
  abortSignal: AbortSignal
  experimental_transform(given: Partial<Pick<SdkAgent, 'tools'>>): TransformStream<SdkPart, SdkPart>
  onStepFinish(step: SdkStep): void
}

export interface SdkResult {
  fullStream: AsyncIterable<SdkPart>
  output: PromiseLike<unknown>
}

interface Call {
  toolCallId: string
  toolName: string
  providerExecuted?: boolean
  providerMetadata?: ProviderMetadata
}

export type SdkPart =
  | { type: 'start-step' | 'finish-step' }
  | { type: `${'text' | 'reasoning'}-${'start' | 'end'}`; id: string }
  | { type: 'text-delta' | 'reasoning-delta'; id: string; text: string }
  | { type: 'tool-input-start'; id: string; toolName: string; providerExecuted?: boolean }
  | { type: 'tool-input-delta'; id: string; delta: string }
  | { type: 'source'; sourceType: 'url'; id: string; url: string }
  | { type: 'file'; file: { mediaType: string; base64: string } }
  | ({ type: 'tool-call'; input: unknown } & Call)
  | ({ type: 'tool-result' } & Call)
  | ({ type: 'tool-error'; error: unknown } & Call)
  | { type: 'tool-approval-request'; toolCall: Call; isAutomatic?: boolean }
  | { type: 'tool-approval-response'; toolCall: Call; approved: boolean; reason?: string }
  | { type: 'error'; error: unknown }
  | { type: 'abort'; reason?: string }

export interface SdkStep {
  model: ModelInfo
  finishReason: string
  rawFinishReason?: string
  usage: {
    inputTokens?: number
    outputTokens?: number
    inputTokenDetails: { cacheReadTokens?: number; cacheWriteTokens?: number }
    outputTokenDetails: { reasoningTokens?: number }
  }
  response: { messages: { content: string | JsonObject[] }[] }
}

/** The second argument of a tool's `execute`. */
export interface SdkToolOptions {
  toolCallId: string
  messages?: object[]
  abortSignal?: AbortSignal
}
