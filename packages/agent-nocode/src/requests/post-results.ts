import { type DefinitionHeader, type JsonObject, toErrorInfo } from '@greenroom/studio-types'
import { DEFAULT_TIMEOUT_S } from '../definition/check-definition.ts'
import type { Fence } from '../fence/fence.ts'
import { exchange } from './exchange.ts'
import { mergeHeaders, type Secrets, withSecrets } from './headers.ts'
import { Mask } from './mask.ts'
import { JSON_BODY, USER_AGENT } from './run-tool.ts'

/** The results of a call, for the outbox. Secrets in its headers are still `{{secrets.NAME}}`. */
export interface CallResults {
  agent: string
  call: string
  url: string
  headers: DefinitionHeader[]
  body: JsonObject
}

export interface ResultsPost {
  results: CallResults
  /** Such as a signature. They are sent as they are, and win over the definition's. */
  headers?: Record<string, string>
  secrets: Secrets
  fence: Fence
}

export interface PostOutcome {
  /** `null` when nothing came back. */
  status: number | null
  /** `null` when the receiver answered 2xx. It holds no secret. */
  error: string | null
}

/** One attempt, whose body is exactly `JSON.stringify(results.body)`. Never rejects. */
export async function postResults({
  results,
  headers = {},
  secrets,
  fence,
}: ResultsPost): Promise<PostOutcome> {
  let own: DefinitionHeader[]
  try {
    own = withSecrets(results.headers, secrets)
  } catch (error) {
    return { status: null, error: `The results were not sent: ${toErrorInfo(error).message}` }
  }
  const extra = Object.entries(headers).map(([name, value]) => ({ name, value }))
  const request = {
    method: 'POST',
    url: results.url,
    headers: mergeHeaders([USER_AGENT, JSON_BODY], own, extra),
    body: JSON.stringify(results.body),
  }
  const { status, failure } = await exchange(fence, request, DEFAULT_TIMEOUT_S, new Mask(secrets))
  return { status, error: failure && `The results were not delivered: ${failure}` }
}
