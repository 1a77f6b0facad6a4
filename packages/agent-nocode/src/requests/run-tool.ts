import { randomUUID } from 'node:crypto'
import {
  type CallStart,
  type DefinitionHeader,
  type DefinitionTool,
  type Env,
  type JsonValue,
  type TryResult,
  toErrorInfo,
} from '@greenroom/studio-types'
import type { Fence, FencedRequest } from '../fence/fence.ts'
import { type CallValues, fillWith, valuesOf } from '../templates.ts'
import { exchange } from './exchange.ts'
import { readArguments } from './fields.ts'
import { findHeader, mergeHeaders, type Secrets, withCallValues, withSecrets } from './headers.ts'
import { Mask } from './mask.ts'
import { encodePairs, fillUrl, hasBody, paramsIn } from './url.ts'

export const USER_AGENT: DefinitionHeader = { name: 'User-Agent', value: 'greenroom-studio' }
export const JSON_BODY: DefinitionHeader = { name: 'Content-Type', value: 'application/json' }
export const FORM_TYPE = 'application/x-www-form-urlencoded'
const ACCEPT = { name: 'Accept', value: 'application/json, */*;q=0.8' }

interface ToolInput {
  tool: DefinitionTool
  args: unknown
  /** Every secret of the env: all are masked, whether or not this tool sends them. */
  secrets: Secrets
  fence: Fence
}

export interface ToolRun extends ToolInput {
  values: CallValues
  idempotencyKey: string
}

/** Never rejects: whatever goes wrong is in `error`, written for the model. */
export async function runTool(run: ToolRun): Promise<TryResult> {
  const { tool, secrets, fence } = run
  const start = performance.now()
  const elapsed = (): number => Math.round(performance.now() - start)
  const mask = new Mask(secrets)
  let request: FencedRequest
  try {
    request = buildRequest(run)
  } catch (refusal) {
    const error = mask.apply(`${tool.name} was not sent: ${toErrorInfo(refusal).message}`)
    return { status: null, body: null, error, model_reads: error, duration_ms: elapsed() }
  }
  const { status, body, failure } = await exchange(fence, request, tool.timeout_s, mask)
  const error = failure && `${tool.name} failed: ${failure}`
  const output = outputOf({ status, body })
  return {
    request: {
      method: request.method,
      url: mask.apply(request.url),
      headers: request.headers.map(({ name, value }) => ({ name, value: mask.apply(value) })),
      body: request.body && mask.apply(request.body),
    },
    status,
    body,
    error,
    model_reads: error ?? (typeof output === 'string' ? output : JSON.stringify(output)),
    duration_ms: elapsed(),
  }
}

/** A real request, as on a call, with sample values for the call's variables. */
export function tryTool({ env, ...input }: ToolInput & { env: Env }): Promise<TryResult> {
  const sample = valuesOf(sampleCall(env))
  return runTool({
    ...input,
    values: (variable) => sample(variable) || 'sample',
    idempotencyKey: randomUUID(),
  })
}

/** What the model gets of an answer that succeeded. */
export function outputOf({ status, body }: Pick<TryResult, 'status' | 'body'>): JsonValue {
  if (body === null) return `The request succeeded (${status}) with an empty answer.`
  return Array.isArray(body) ? { items: body } : body
}

function buildRequest({ tool, args, values, secrets, idempotencyKey }: ToolRun): FencedRequest {
  const { method } = tool
  const given = readArguments(tool.params, args)
  const inUrl = paramsIn(tool.url)
  const rest = new Map([...given].filter(([name]) => !inUrl.includes(name)))
  for (const { name, value } of tool.fixed)
    rest.set(name, typeof value === 'string' ? fillWith(value, values) : value)

  const headers = mergeHeaders(
    hasBody(method) ? [USER_AGENT, ACCEPT, JSON_BODY] : [USER_AGENT, ACCEPT],
    withSecrets(withCallValues(tool.headers, values), secrets),
    method === 'GET' ? [] : [{ name: 'Idempotency-Key', value: idempotencyKey }],
  )
  if (!hasBody(method)) return { method, url: fillUrl(tool.url, given, values, rest), headers, body: null }
  const isForm = findHeader(headers, 'content-type')?.toLowerCase().startsWith(FORM_TYPE)
  const body = isForm ? encodePairs(rest).join('&') : JSON.stringify(Object.fromEntries(rest))
  return { method, url: fillUrl(tool.url, given, values, new Map()), headers, body }
}

function sampleCall(env: Env): CallStart {
  const from = '+15555550100'
  return {
    channel: 'web',
    medium: 'text',
    direction: 'inbound',
    from,
    to: '+15555550199',
    caller: { name: 'Sample Caller', phone: from, email: 'caller@example.com' },
    started_at: Date.now() / 1000,
    env,
    today: new Date().toISOString().slice(0, 10),
  }
}
