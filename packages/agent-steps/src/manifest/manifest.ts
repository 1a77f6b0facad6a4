import { z } from 'zod/v4'

export const MANIFEST_PROTOCOL = 1

/** The longest that one attempt may take, about 24 days: the most that a timer can count. */
export const MAX_STEP_TIMEOUT_MS = 2 ** 31 - 1

/** The longest delay or pause timeout: a hundred years. */
export const MAX_WAIT_MS = 100 * 365 * 86_400_000

const name = z.string().min(1)

export const retryPolicySchema = z.object({
  /** Attempts in all, the first included. */
  maxAttempts: z.int().positive().optional(),
  /** The wait before the second attempt. */
  backoffMs: z.int().nonnegative().max(MAX_WAIT_MS).optional(),
  /** What each later wait is multiplied by. */
  backoffFactor: z.number().min(1).optional(),
  maxBackoffMs: z.int().nonnegative().max(MAX_WAIT_MS).optional(),
})

const transitionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('continue'), target: name }),
  z.object({ kind: z.literal('pause'), signal: name, resumeStep: name, timeoutStep: name.optional() }),
  z.object({ kind: z.literal('terminate') }),
  z.object({ kind: z.literal('fail') }),
])

const stepManifestSchema = z.object({
  description: z.string().nullish(),
  capabilities: z.array(z.string()).optional(),
  timeoutMs: z.int().positive().max(MAX_STEP_TIMEOUT_MS).nullable(),
  retry: retryPolicySchema.optional(),
  inputSchema: z.record(z.string(), z.unknown()).nullable(),
  transitions: z.array(transitionSchema),
})

export const agentManifestSchema = z.object({
  protocol: z.literal(MANIFEST_PROTOCOL),
  name,
  description: z.string().nullish(),
  entry: name,
  sdkVersion: name,
  /** The bundle that holds the steps' code; null when they were never bundled. */
  artifact: z.object({ sha256: name, entryFile: name }).nullable(),
  maxSteps: z.int().positive().optional(),
  steps: z.record(name, stepManifestSchema),
})

export type RetryPolicy = z.infer<typeof retryPolicySchema>
export type ManifestTransition = z.infer<typeof transitionSchema>
export type AgentStepManifest = z.infer<typeof stepManifestSchema>
export type AgentManifest = z.infer<typeof agentManifestSchema>

/** As much of a manifest as decides what follows an attempt. */
export interface TransitionRules {
  steps: Record<string, Pick<AgentStepManifest, 'transitions' | 'retry'>>
}
