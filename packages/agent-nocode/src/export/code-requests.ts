import { createHash } from 'node:crypto'
import {
  type CallStart,
  type DefinitionField,
  type DefinitionTool,
  isRecord,
  type JsonObject,
  type JsonValue,
} from '@greenroom/studio-types'
import { DEFAULT_TIMEOUT_S } from '../definition/check-definition.ts'
import { Fence, type FenceOptions } from '../fence/fence.ts'
import { type Secrets, withCallValues } from '../requests/headers.ts'
import { postResults } from '../requests/post-results.ts'
import { outputOf, runTool } from '../requests/run-tool.ts'
import { valuesOf } from '../templates.ts'

export type RequestTemplate = Pick<DefinitionTool, 'method' | 'url'> &
  Partial<Pick<DefinitionTool, 'headers' | 'fixed' | 'timeout_s'>>

/** The part of a tool's context that a request needs. */
export interface RunContext {
  agentId: string
  runId: string
  callId: string
  sessionId?: string
  /** The run's metadata. */
  context?: JsonObject
}

/** A run as a call. Its metadata gives `from`, `to`, `caller`, `medium` and every `{{metadata.KEY}}`. */
export function callOfRun(metadata: JsonObject = {}): CallStart {
  const { from, to, caller, medium } = metadata
  return {
    channel: medium === 'voice' ? 'phone' : 'web',
    medium: medium === 'voice' ? 'voice' : 'text',
    direction: 'inbound',
    from: typeof from === 'string' ? from : null,
    to: typeof to === 'string' ? to : null,
    caller: isRecord(caller) ? caller : null,
    started_at: Date.now() / 1000,
    env: 'production',
    today: new Date().toISOString().slice(0, 10),
    metadata,
  }
}

/** Sends the requests of tools written in code as a no-code tool's are sent: fenced, and with secrets masked. */
export class Requests {
  readonly #secrets: Secrets
  readonly #fence: Fence

  constructor({
    secrets = {},
    ...fence
  }: FenceOptions & { secrets?: Record<string, string | undefined> } = {}) {
    this.#secrets = Object.fromEntries(Object.entries(secrets).map(([name, value = '']) => [name, value]))
    this.#fence = new Fence(fence)
  }

  /** Gives the answer, or throws what the model should read. */
  async send(template: RequestTemplate, args: JsonObject, run: RunContext): Promise<JsonValue> {
    const params = Object.entries(args).map(([name, value]): DefinitionField => {
      const type = typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'string'
      return { name, type, description: '', required: false, enum: null }
    })
    const defaults = { description: '', headers: [], fixed: [], announce: null, timeout_s: DEFAULT_TIMEOUT_S }
    const result = await runTool({
      tool: { name: 'The request', params, ...defaults, ...template },
      args,
      secrets: this.#secrets,
      fence: this.#fence,
      values: valuesOf(callOfRun(run.context)),
      idempotencyKey: keyOf(run),
    })
    if (result.error !== null) throw new Error(result.error)
    return outputOf(result)
  }

  /** Posts collected values in one attempt, and throws if they were not taken. */
  async post(
    { url, headers = [] }: Pick<RequestTemplate, 'url' | 'headers'>,
    fields: JsonObject,
    run: RunContext,
  ): Promise<void> {
    const started = callOfRun(run.context)
    const { from, to, channel } = started
    const address = { agent: run.agentId, call: run.sessionId ?? run.runId }
    const { error } = await postResults({
      results: {
        ...address,
        url,
        headers: withCallValues(headers, valuesOf(started)),
        body: { ...address, from, to, channel, fields, complete: true },
      },
      headers: { 'Idempotency-Key': keyOf(run) },
      secrets: this.#secrets,
      fence: this.#fence,
    })
    if (error !== null) throw new Error(error)
  }
}

/** The same when a resumed run makes the call again. A model chooses the call's id, so it is not sent as it is. */
function keyOf({ runId, callId }: RunContext): string {
  return createHash('sha256').update(`${runId} ${callId}`).digest('base64url')
}
