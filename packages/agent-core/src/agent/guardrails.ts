import { type GuardrailDecision, type Message, textOf, toErrorInfo } from '@greenroom/studio-types'
import { readFilePart } from '../model/file-parts.ts'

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
  /** One that throws counts as a block. */
  check(context: GuardrailContext, actions: GuardrailActions): GuardrailResult | PromiseLike<GuardrailResult>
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

async function check(
  guardrail: Guardrail,
  context: GuardrailContext,
): Promise<GuardrailResult | { action: 'error'; reason: string }> {
  try {
    const result = await guardrail.check(context, actions)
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
