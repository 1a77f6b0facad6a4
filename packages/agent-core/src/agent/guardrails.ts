import {
  type GuardrailDecision,
  type Message,
  StudioError,
  textOf,
  toErrorInfo,
} from '@greenroom/studio-types'
import { forEachLimited, untilAborted } from '../concurrency.ts'
import { readFilePart } from '../model/file-parts.ts'
import { startTimer } from '../timer.ts'

export type GuardrailResult =
  | { action: 'allow' }
  | { action: 'block'; reason?: string; message?: string }
  | { action: 'rewrite'; text: string; reason?: string }

export interface GuardrailActions {
  allow(): GuardrailResult
  /** `message` is the answer that the caller gets instead. */
  block(options?: { reason?: string; message?: string }): GuardrailResult
  rewrite(options: { text: string; reason?: string }): GuardrailResult
}

export interface GuardrailContext {
  /** The message's text, followed by that of its text documents. */
  text: string
  message: Message
  signal: AbortSignal
}

export interface Guardrail {
  id: string
  /** One that throws, or does not answer in time, counts as a block. */
  check(context: GuardrailContext, actions: GuardrailActions): GuardrailResult | PromiseLike<GuardrailResult>
  /** Defaults to two minutes. */
  timeoutMs?: number
}

export interface GuardrailPolicy {
  id: string
  /** `observe` records decisions and applies none. Defaults to `enforce`. */
  mode?: 'enforce' | 'observe'
  input?: Guardrail[]
  output?: Guardrail[]
}

export interface Guarded<M extends Message> {
  message: M
  decisions: GuardrailDecision[]
  /** Set when the message was blocked. */
  refusal?: string
}

const actions: GuardrailActions = {
  allow: () => ({ action: 'allow' }),
  block: (options) => ({ action: 'block', ...options }),
  rewrite: (options) => ({ action: 'rewrite', ...options }),
}

/** A run is stored only after its input guardrails, so one that hangs could not even be cancelled. */
const DEFAULT_TIMEOUT_MS = 120_000
const HISTORY_CONCURRENCY = 8

const REFUSALS = {
  input: 'This request was blocked by a guardrail.',
  output: 'This answer was blocked by a guardrail.',
}

/** Each guardrail sees what the one before it left. The first block ends the checks. */
export async function applyGuardrails<M extends Message>(
  policies: readonly GuardrailPolicy[],
  boundary: 'input' | 'output',
  original: M,
  signal: AbortSignal,
): Promise<Guarded<M>> {
  const decisions: GuardrailDecision[] = []
  let message = original
  for (const { id: policyId, mode = 'enforce', [boundary]: guardrails = [] } of policies) {
    for (const guardrail of guardrails) {
      const startedAt = performance.now()
      const result = await check(guardrail, { text: guardedText(message), message, signal })
      const { action, reason } = { reason: undefined, ...result }
      const applied = mode === 'enforce' && action !== 'allow'
      const blocks = action === 'block' || action === 'error'
      const refusal = blocks ? ('message' in result && result.message) || REFUSALS[boundary] : undefined
      const latencyMs = Math.round(performance.now() - startedAt)
      decisions.push({
        policyId,
        guardrailId: guardrail.id,
        boundary,
        mode,
        action,
        applied,
        latencyMs,
        reason,
        message: refusal,
      })
      if (!applied) continue
      if (result.action !== 'rewrite') return { message, decisions, refusal }
      message = withText(message, result.text)
    }
  }
  return { message, decisions }
}

/**
 * Puts the prompts of a history that a caller supplied through the input guardrails, as a session's were in their
 * turn. One that is blocked is left out, with all that answers it. A guardrail that fails ends the checks, and throws.
 */
export async function guardHistory(
  policies: readonly GuardrailPolicy[],
  history: Message[],
): Promise<Message[]> {
  const enforced = policies.filter(({ mode, input }) => mode !== 'observe' && input?.length)
  if (!enforced.length) return history
  const { signal } = new AbortController()
  const checked: (Message | undefined)[] = [...history]
  await forEachLimited(history.entries(), HISTORY_CONCURRENCY, async ([index, original]) => {
    if (original.role !== 'user') return
    const { message, refusal, decisions } = await applyGuardrails(enforced, 'input', original, signal)
    const last = decisions.at(-1)
    if (last?.action === 'error') {
      const problem = `The guardrail ${last.guardrailId} could not check the history: ${last.reason}`
      throw new StudioError('unavailable', problem)
    }
    checked[index] = refusal === undefined ? message : undefined
  })
  let isBlocked = false
  return checked.flatMap((message) => {
    if (!message || message.role === 'user') isBlocked = !message
    return message && (!isBlocked || message.role === 'system') ? message : []
  })
}

async function check(
  guardrail: Guardrail,
  context: GuardrailContext,
): Promise<GuardrailResult | { action: 'error'; reason: string }> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = guardrail
  const deadline = new AbortController()
  using _timer = startTimer(
    () => deadline.abort(new Error(`The guardrail gave no decision within ${timeoutMs} ms.`)),
    timeoutMs,
  )
  const signal = AbortSignal.any([context.signal, deadline.signal])
  try {
    const checking = Promise.resolve(guardrail.check({ ...context, signal }, actions))
    const result = await untilAborted(checking, deadline.signal)
    return result?.action ? result : { action: 'error', reason: 'The guardrail returned no decision.' }
  } catch (error) {
    return { action: 'error', reason: toErrorInfo(error).message }
  }
}

type Part = Exclude<Message['content'], string>[number]

function documentText(part: Part): string | undefined {
  const content = part.type === 'document' || part.type === 'image' ? readFilePart(part) : undefined
  return typeof content === 'string' ? content : undefined
}

function guardedText(message: Message): string {
  const documents = message.role === 'user' ? message.content.flatMap((part) => documentText(part) ?? []) : []
  return [textOf(message), ...documents].filter(Boolean).join('\n\n')
}

/** The new text replaces all that was checked. Reasoning goes too, as it may repeat what was removed. */
function withText<M extends Message>(message: M, text: string): M {
  if (typeof message.content === 'string') return { ...message, content: text }
  const parts: Part[] = message.content
  const kept = parts.filter(
    (part) => part.type !== 'text' && part.type !== 'reasoning' && !documentText(part),
  )
  return { ...message, content: [{ type: 'text', text }, ...kept] }
}
