import type { CompletionModel } from '@greenroom/agent-core'
import { type EvalMetric, type EvalScore, llmJudge, runEvalSuite } from '@greenroom/agent-evals'
import {
  type CallSummary,
  type CallVerdict,
  clip,
  type Entry,
  isRecord,
  type Judge,
} from '@greenroom/studio-types'
import { transcriptOf } from '../calls/call-log.ts'

const TIMEOUT_MS = 60_000
const TOOL_RESULT_LENGTH = 2000
const NOT_APPLICABLE = 'not applicable'

const ANSWERS = {
  verdict: () => ({ enum: ['yes', 'no', NOT_APPLICABLE] }),
  choice: ({ choices = [] }: Judge) => ({ enum: [...new Set([...choices, NOT_APPLICABLE])] }),
  score: () => ({
    type: 'integer',
    minimum: 1,
    maximum: 5,
    description: 'From 1, the worst, to 5, the best',
  }),
}

function metricOf(judge: Judge, model: CompletionModel): EvalMetric {
  const answer = { type: 'string', ...ANSWERS[judge.answer ?? 'verdict'](judge) }
  return llmJudge({
    name: judge.name,
    model,
    retries: 1,
    instructions: `The material is a call between a caller and an agent. Give a short reason, and then answer this question about it: ${judge.question}`,
    schema: {
      type: 'object',
      properties: { reason: { type: 'string' }, answer },
      required: ['reason', 'answer'],
      additionalProperties: false,
    },
    prompt: ({ text }) => text,
    passes: () => true,
  })
}

function verdictOf(
  { name: judge, answer: kind = 'verdict' }: Judge,
  result: EvalScore | undefined,
): CallVerdict {
  const { answer, reason: given } = isRecord(result?.score) ? result.score : {}
  const reason = String(given)
  if (typeof answer !== 'string' && typeof answer !== 'number')
    return { judge, outcome: 'failed', reason: result?.reason ?? 'The judge gave no verdict.' }
  if (answer === NOT_APPLICABLE) return { judge, outcome: 'na', reason }
  if (kind === 'verdict') return { judge, outcome: answer === 'yes' ? 'held' : 'broken', reason }
  return { judge, outcome: 'classified', value: answer, reason }
}

/** What was said, and beside it what the agent did, since a claim to have booked is not a booking. */
function materialOf({ state, ended }: CallSummary, entries: Entry[]): string {
  const tools = entries.flatMap(({ type, data }): object[] => {
    if (type === 'tool.call') return [{ called: data.name, with: data.arguments }]
    if (type !== 'tool.result') return []
    return [
      {
        resultOf: data.name,
        was: clip(JSON.stringify(data.error ?? data.summary ?? data.output ?? null), TOOL_RESULT_LENGTH),
      },
    ]
  })
  return JSON.stringify({ transcript: transcriptOf(entries), tools, collected: state, ended: ended?.reason })
}

/** The call is the one case of an eval suite, and each judge is a metric. One that fails says so in its verdict. */
export async function judgeCall(
  call: CallSummary,
  entries: Entry[],
  judges: Judge[],
  model: CompletionModel,
  signal: AbortSignal,
): Promise<CallVerdict[]> {
  const { results } = await runEvalSuite(
    {
      name: 'Judges',
      cases: [{ id: call.id, input: call.id }],
      target: () => materialOf(call, entries),
      metrics: judges.map((judge) => metricOf(judge, model)),
      timeoutMs: TIMEOUT_MS,
    },
    { signal },
  )
  return judges.map((judge) => verdictOf(judge, results[0]?.scores[judge.name]))
}
