import { AgentBuilder, askQuestion, createTool } from '@greenroom/agent-core'
import { type Script, scriptedModel } from '@greenroom/agent-core/testing'
import { z } from 'zod'
import { type EvalCase, type EvalMetric, type EvalSuiteResult, runEvalSuite } from '../src/index.ts'

/** An agent whose real tools note each call in `ran`. */
export function shop(script: Script) {
  const ran: string[] = []
  const tool = (name: string, approval: boolean) =>
    createTool({
      name,
      description: name,
      input: z.looseObject({}),
      approval,
      execute: () => (ran.push(name) ? `real ${name}` : ''),
    })
  const agent = new AgentBuilder('shop', scriptedModel(script))
    .tools([tool('lookup', false), tool('refund', true), askQuestion])
    .retries({ maxAttempts: 1 })
    .build()
  return { agent, ran }
}

/** Calls the tool that the prompt names, and answers with its result. */
export const relay: Script = ({ prompt, results: [result] }) =>
  result?.text ?? { calls: [{ name: prompt, args: { order: 7 } }] }

export const outcomes = ({ results }: EvalSuiteResult) => results.map(({ outcome }) => outcome)

/** What a metric makes of one output. */
export async function score(metric: EvalMetric, output: unknown, testCase: Partial<EvalCase> = {}) {
  const suite = { name: 'one', target: () => output, metrics: [metric], cases: [{ input: 'q', ...testCase }] }
  const { results } = await runEvalSuite(suite)
  return results[0]?.metrics[0]?.outcome
}
