import {
  AGENT_RESULT_SIGNAL,
  type AgentExecutionContext,
  type Capability,
  CODING_CAPABILITY,
  CODING_RESULT_SIGNAL,
  type CodingReport,
  type CodingTask,
  codingTaskSchema,
  NonRetryableError,
} from '@greenroom/agent-steps'
import type { AgentHost, AgentJobOutcome } from '@greenroom/studio-types'
import type { StepEngineOptions } from '../options.ts'
import { runIdFor } from '../run-id.ts'

export const AGENT_CAPABILITY = 'agents.run'

/** A further attempt only takes up the same agent run again, so a long job may outlive many restarts. */
const retry = { maxAttempts: 100 }

/** The capabilities whose work is a run of an agent that is driven by a model. */
export function agentCapabilities({ agentHost, codingAgent }: StepEngineOptions): Capability[] {
  const agents: Capability<{ agentId: string; prompt: string }> = {
    name: AGENT_CAPABILITY,
    signal: AGENT_RESULT_SIGNAL,
    retry,
    run: async ({ agentId, prompt }, ctx) => (await runAgent(agentHost, agentId, prompt, ctx)).output,
  }
  if (codingAgent === undefined) return [agents]
  if (!agentHost?.has(codingAgent))
    throw new Error(`codingAgent is "${codingAgent}", but no agent has that id`)

  const coding: Capability<CodingTask, CodingReport> = {
    name: CODING_CAPABILITY,
    signal: CODING_RESULT_SIGNAL,
    inputSchema: codingTaskSchema,
    retry,
    run: async (task, ctx) => toReport(await runAgent(agentHost, codingAgent, promptFor(task), ctx)),
  }
  return [agents, coding]
}

async function runAgent(
  host: AgentHost | undefined,
  agentId: string,
  prompt: string,
  ctx: AgentExecutionContext,
) {
  if (!host?.has(agentId)) throw new NonRetryableError(`There is no agent "${agentId}"`)
  const { executionId: parentId, idempotencyKey, signal } = ctx
  const outcome = await host.run({ agentId, prompt, runId: runIdFor(idempotencyKey), parentId, signal })
  if (outcome.error) throw new NonRetryableError(outcome.error.message)
  return outcome
}

function promptFor({ task, gitRepository, workingDirectory }: CodingTask): string {
  return [
    task,
    gitRepository && `Git repository: ${gitRepository}`,
    workingDirectory && `Working directory: ${workingDirectory}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}

function toReport({
  output,
  usage,
  turns,
  toolCallCount,
  model,
  durationMs,
  sandbox,
}: AgentJobOutcome): CodingReport {
  return {
    summary: typeof output === 'string' ? output : JSON.stringify(output),
    turns,
    toolCallCount,
    modelUsed: model,
    durationMs,
    usage: {
      inputTokens: usage.inputTokens,
      outputTokens: usage.outputTokens,
      cacheReadTokens: usage.cachedInputTokens,
      cacheCreateTokens: usage.cacheCreationInputTokens,
      thinkingTokens: usage.reasoningTokens,
    },
    executionEnvironment: sandbox,
  }
}
