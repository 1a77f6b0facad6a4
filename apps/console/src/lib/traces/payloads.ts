import type { CompletionRequest, CompletionResponse, Message } from '@greenroom/studio-types'
import { isRecord } from '../json.ts'

// For the payloads of agent and generation spans, which the server writes. A tool's payload can be anything.

export function isMessage(value: unknown): value is Message {
  return isRecord(value) && 'role' in value
}

export function isRequest(value: unknown): value is CompletionRequest {
  return isRecord(value) && 'chatHistory' in value
}

export function isResponse(value: unknown): value is CompletionResponse {
  return isRecord(value) && 'choice' in value
}
