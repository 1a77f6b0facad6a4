import { z } from 'zod/v4'
import type { NextStepDirective } from '../authoring/directives.ts'
import { nonRetryableStepErrorPayloadSchema, parseNonRetryableStepErrorPayload } from '../errors/payloads.ts'
import { isRecord } from '../json.ts'
import { MANIFEST_PROTOCOL, MAX_WAIT_MS } from '../manifest/manifest.ts'

export const MAX_LOG_ENTRIES = 1000
export const MAX_LOG_BYTES = 524_288
const MAX_ERROR_MESSAGE_LENGTH = 8192

const name = z.string().min(1)
const delayMs = z.number().nonnegative().max(MAX_WAIT_MS).transform(Math.ceil).optional()
const reason = z.string().optional()

/** A signal's name, correlation id or id: short enough to index, and storable as SQL text. */
export const signalKeySchema = name.max(256).refine((key) => !key.includes('\0'), 'Must not hold U+0000')

export const directiveSchema: z.ZodType<NextStepDirective> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('continue'), stepName: name, input: z.unknown().optional(), delayMs }),
  z.object({ kind: z.literal('retry'), delayMs, reason }),
  z.object({
    kind: z.literal('pause_until_signal'),
    signal: z.object({ name: signalKeySchema, correlationId: signalKeySchema.optional() }),
    join: z.array(signalKeySchema).optional(),
    resumeStep: name.optional(),
    timeoutMs: z.number().positive().max(MAX_WAIT_MS).transform(Math.ceil).optional(),
    timeoutStep: name.optional(),
  }),
  z.object({ kind: z.literal('terminate'), reason }),
  z.object({ kind: z.literal('fail'), reason }),
])

export const stepCompletionErrorSchema = z.union([
  nonRetryableStepErrorPayloadSchema,
  z.object({ name: z.string(), message: z.string(), stack: z.string().optional() }),
])

const logEntrySchema = z.object({
  ts: z.string(),
  level: z.string(),
  msg: z.string(),
  meta: z.unknown().optional(),
})

const common = {
  protocol: z.literal(MANIFEST_PROTOCOL),
  /** Echoed from the request. It names the attempt, and has nothing to do with signals. */
  correlationId: name,
  /** The whole snapshot. Absent means unchanged. */
  shared: z.custom<Record<string, unknown>>(isRecord).optional(),
  logs: z.array(logEntrySchema).max(MAX_LOG_ENTRIES).optional(),
}

/** All that an engine learns of an attempt. */
export const stepCompletionPayloadSchema = z.discriminatedUnion('outcome', [
  z.object({
    ...common,
    outcome: z.literal('result'),
    result: z.object({ output: z.unknown().optional(), directive: directiveSchema }),
  }),
  z.object({ ...common, outcome: z.literal('threw'), error: stepCompletionErrorSchema }),
])

export type StepCompletionPayload = z.infer<typeof stepCompletionPayloadSchema>
export type StepCompletionError = z.infer<typeof stepCompletionErrorSchema>
export type StepLogEntry = z.infer<typeof logEntrySchema>

/** Reduces whatever was thrown to plain fields. Other properties may hold secrets and are left behind. */
export function serializeStepCompletionError(error: unknown): StepCompletionError {
  const known = parseNonRetryableStepErrorPayload(error)
  if (known) return known
  if (!isRecord(error)) return { name: 'Error', message: String(error).slice(0, MAX_ERROR_MESSAGE_LENGTH) }
  const { name, message, stack } = error
  return {
    name: typeof name === 'string' ? name : 'Error',
    message:
      typeof message === 'string'
        ? message.slice(0, MAX_ERROR_MESSAGE_LENGTH)
        : 'The step threw an object with no message',
    ...(typeof stack === 'string' && { stack: stack.slice(0, 2 * MAX_ERROR_MESSAGE_LENGTH) }),
  }
}

export function thrownCompletion(correlationId: string, error: unknown): StepCompletionPayload {
  return {
    protocol: MANIFEST_PROTOCOL,
    correlationId,
    outcome: 'threw',
    error: serializeStepCompletionError(error),
  }
}
