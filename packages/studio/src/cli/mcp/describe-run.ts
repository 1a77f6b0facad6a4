import type { StudioClient } from '@greenroom/studio-client'
import type { StudioRun } from '@greenroom/studio-types'
import { clip, fitting } from './results.ts'

/** What an assistant needs of a run, and what it can do next. */
export async function describeRun(client: StudioClient, url: string, runId: string): Promise<object> {
  const run = await client.getRun({ runId })
  const { status, targetId, sessionId, traceId, error, usage, cost, durationMs } = run
  return {
    runId,
    status,
    targetId,
    sessionId,
    traceId,
    ...(run.kind === 'eval' ? await scores(client, run) : { output: clip(run.output, 8000) }),
    error: clip(error?.message, 2000),
    tokens: usage.totalTokens,
    cost,
    durationMs,
    ...(status === 'running' && { next: 'The run goes on in Studio. Call get_run to wait for it.' }),
    ...(status === 'paused' && {
      waitingFor: await pauses(client, runId),
      next: `The run waits for a person, and this server cannot decide approvals or answer questions. Ask the user to do so at ${url}/inbox, then call get_run.`,
    }),
  }
}

async function pauses(client: StudioClient, runId: string): Promise<object[]> {
  const query = { runId, status: 'pending' } as const
  const [{ approvals }, { questions }] = await Promise.all([
    client.listApprovals(query),
    client.listQuestions(query),
  ])
  return fitting<object>([
    ...approvals.map(({ toolName, args, reason }) => ({
      approval: toolName,
      args: clip(args, 500),
      reason: clip(reason, 300),
    })),
    ...questions.flatMap((asked) =>
      asked.questions.map(({ question }) => ({ question: clip(question, 500) })),
    ),
  ])
}

async function scores(client: StudioClient, { id: runId, targetId: evalId }: StudioRun): Promise<object> {
  const [{ summary }, ...pages] = await Promise.all([
    client.getEvalRun({ evalId, runId }),
    client.listEvalCases({ evalId, runId, outcome: 'fail', limit: 10 }),
    client.listEvalCases({ evalId, runId, outcome: 'invalid', limit: 10 }),
  ])
  const problems = pages.flatMap(({ cases }) => cases)
  return {
    cases: { ...summary.cases, total: summary.caseCount },
    metrics: summary.byMetric.map(({ name, passed, failed, invalid, mean }) => ({
      name,
      passed,
      failed,
      invalid,
      mean,
    })),
    firstProblems: fitting(
      problems.map(({ id, outcome, input, output, problem, traceId }) => ({
        id,
        outcome,
        input: clip(input, 200),
        output: clip(output, 200),
        problem: clip(problem, 300),
        traceId,
      })),
    ),
  }
}
