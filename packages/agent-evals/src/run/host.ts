import type { AgentRunInput, RunScope } from '@greenroom/agent-core/engine'
import type { EvalCaseResult, EvalRunInfo, EvalSummary } from '@greenroom/studio-types'
import type { StepAgent, StepOutcome } from './target.ts'
import type { ToolRules } from './tool-rules.ts'

export interface StepCaseOptions {
  signal: AbortSignal
  /** The run of the case. */
  parentId: string
  /** Names the step agent's own run, whose trace the case then links to. */
  onStart(runId: string): void
}

/** Where a suite runs. Studio stores every case's journal and result; `runEvalSuite` keeps them in memory. */
export interface EvalHost {
  run: EvalRunInfo
  signal: AbortSignal
  price?: AgentRunInput['price']
  /** What an earlier attempt at this run finished: its totals, and the positions of its cases. */
  earlier?: { summary: EvalSummary; done: ReadonlySet<number> }
  /** Gives `work` a new journal. `signal` stops that one case. A rejection ends the whole run. */
  journal<Value>(
    rules: ToolRules,
    work: (scope: RunScope, signal?: AbortSignal) => Promise<Value>,
  ): Promise<Value>
  runSteps(agent: StepAgent, input: unknown, options: StepCaseOptions): Promise<StepOutcome>
  /** `summary` counts the result, and goes on changing. No further case takes this one's place until it resolves. */
  onResult(result: EvalCaseResult, summary: EvalSummary): unknown
}
