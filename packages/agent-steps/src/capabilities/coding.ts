import { z } from 'zod/v4'
import type { JobResult } from './jobs.ts'

export const CODING_CAPABILITY = 'models.coding'

/** Fires when a coding job ends, on success and on failure. */
export const CODING_RESULT_SIGNAL = 'models.coding.result'

export const codingTaskSchema = z.object({
  task: z.string().min(1),
  gitRepository: z.string().optional(),
  workingDirectory: z.string().optional(),
})

const count = z.number().default(0)
const executionEnvironment = z.object({ type: z.string(), id: z.string() }).nullable()
const statistics = z.object({
  turns: count,
  modelUsed: z.string().nullable().default(null),
  durationMs: count,
  toolCallCount: count,
  usage: z
    .object({
      inputTokens: count,
      outputTokens: count,
      cacheReadTokens: count,
      cacheCreateTokens: count,
      thinkingTokens: count,
    })
    .prefault({}),
})

/** What the capability named `models.coding` returns. Every field may be left out. */
const codingReportSchema = statistics.extend({
  summary: z.string().nullable().default(null),
  executionEnvironment: executionEnvironment.default(null),
})

/** Use it as the `inputSchema` of the step that resumes after a coding job. */
export const codingResultSchema = z.object({
  runId: z.string(),
  status: z.enum(['completed', 'failed']),
  summary: z.string().nullable(),
  result: statistics.extend({ success: z.boolean() }).nullable(),
  error: z.object({ stage: z.enum(['launch', 'run']), message: z.string() }).nullable(),
  executionEnvironment,
})

export type CodingTask = z.infer<typeof codingTaskSchema>
export type CodingReport = z.input<typeof codingReportSchema>
export type CodingResultPayload = z.infer<typeof codingResultSchema>

export function toCodingResult(job: JobResult): CodingResultPayload {
  const { runId } = job
  const report = job.status === 'completed' ? codingReportSchema.safeParse(job.output ?? {}).data : undefined
  if (!report) {
    const message =
      job.status === 'completed' ? 'The coding capability gave no valid report' : job.error.message
    const error = { stage: 'run', message } as const
    return { runId, status: 'failed', summary: null, result: null, error, executionEnvironment: null }
  }
  const { summary, executionEnvironment, ...rest } = report
  const result = { success: true, ...rest }
  return { runId, status: 'completed', summary, result, error: null, executionEnvironment }
}

/** What a job's result signal carries. */
export function resultPayloadOf(resultSignal: string, job: JobResult): unknown {
  return resultSignal === CODING_RESULT_SIGNAL ? toCodingResult(job) : job
}
