import {
  type Agent,
  AgentError,
  type AnyAgent,
  isAgent,
  isAnyAgent,
  isPipeline,
  type Pipeline,
  runPipeline,
  toAgent,
} from '@greenroom/agent-core'
import { type AgentRunInput, type RunScope, runAgent } from '@greenroom/agent-core/engine'
import {
  type ErrorInfo,
  isStepAgentTarget,
  type StudioEvalSuiteConfig,
  userMessage,
} from '@greenroom/studio-types'
import type { EvalCase } from '../suite.ts'
import { type Prompt, toPrompt } from './prompt.ts'

export interface AgentOutput<Parsed = unknown> {
  output: string
  /** The text, parsed by the agent's output schema. */
  object?: Parsed
}

export interface TargetContext {
  /** Aborts when the case times out or the run is cancelled. */
  signal: AbortSignal
  /** Counts from 1. */
  trial: number
  /** Runs an agent as a part of the case: traced, counted, and under the suite's mocks and approvals. */
  prompt<Parsed>(agent: Agent<Parsed>, prompt: Prompt): Promise<AgentOutput<Parsed>>
}

/** The method form keeps a typed suite assignable to `EvalSuite`. */
export type TargetFunction<Input = unknown, Output = unknown, Expected = unknown> = {
  run(input: Input, testCase: EvalCase<Input, Expected>, context: TargetContext): Output | PromiseLike<Output>
}['run']

/** What `defineAgent` of `@greenroom/agent-steps` makes. */
export interface StepAgent {
  name: string
  entry: string
  steps: object
}

/** A step agent's run once it has ended or paused. */
export interface StepOutcome {
  status: string
  output?: unknown
  error?: ErrorInfo
}

/** A string is the id of an agent, which Studio looks up when the suite runs. */
export type EvalTarget<Input = unknown, Output = unknown, Expected = unknown> =
  TargetFunction<Input, Output, Expected> | AnyAgent | Pipeline | StepAgent | string

/** Where the agents of a case run. */
export interface CaseScope extends Pick<AgentRunInput, 'signal' | 'price'> {
  scope: RunScope
}

export interface TargetRun extends CaseScope {
  trial: number
  runSteps(agent: StepAgent, input: unknown): Promise<StepOutcome>
}

export interface AgentTargetOptions<Input, Output, Parsed> {
  prompt?(input: Input, testCase: EvalCase<Input>): Prompt
  output?(response: AgentOutput<Parsed>, testCase: EvalCase<Input>): Output
}

/** An agent as a target, with a say in how a case becomes its prompt and its response the output. */
export function agentEvalTarget<Input = unknown, Parsed = unknown, Output = AgentOutput<Parsed>>(
  agent: Agent<Parsed>,
  options?: AgentTargetOptions<Input, Output, Parsed>,
): TargetFunction<Input, Output>
export function agentEvalTarget(
  agent: Agent,
  options: AgentTargetOptions<unknown, unknown, unknown> = {},
): TargetFunction {
  const target: TargetFunction = async (input, testCase, context) => {
    const response = await context.prompt(agent, options.prompt?.(input, testCase) ?? toPrompt(input))
    return options.output ? options.output(response, testCase) : response
  }
  return Object.assign(target, { agent })
}

export function agentOf(target: EvalTarget): Agent | undefined {
  if (isAnyAgent(target)) return toAgent(target)
  return typeof target === 'function' && 'agent' in target && isAgent(target.agent) ? target.agent : undefined
}

export function describeTarget(target: EvalTarget): NonNullable<StudioEvalSuiteConfig['target']> {
  const agent = agentOf(target)
  if (agent) return { kind: 'agent', id: agent.id }
  if (typeof target === 'string' && target) return { kind: 'agent', id: target }
  if (typeof target === 'function') return { kind: 'function' }
  if (isPipeline(target)) return { kind: 'pipeline', id: target.id }
  if (isStepAgentTarget(target)) return { kind: 'steps', id: target.name }
  throw new TypeError(
    'its target must be an agent, a pipeline, a step agent or a function. Did you call .build()?',
  )
}

export function assertResolved(target: EvalTarget): asserts target is Exclude<EvalTarget, string> {
  if (typeof target === 'string')
    throw new TypeError(
      `The target ${JSON.stringify(target)} is an id, which only Studio can look up. Pass the agent itself.`,
    )
}

export async function runTarget(target: EvalTarget, testCase: EvalCase, run: TargetRun): Promise<unknown> {
  assertResolved(target)
  const { scope, signal, price, trial } = run
  const { input } = testCase
  if (isAnyAgent(target)) return promptIn(run, toAgent(target), toPrompt(input))
  if (isPipeline(target)) {
    const { child, parent } = nest(scope)
    return runPipeline(target, child, { signal, price, start: { parent, input } })
  }
  if (typeof target === 'function')
    return target(input, testCase, {
      signal,
      trial,
      prompt: (agent, prompt) => promptIn(run, agent, prompt),
    })

  const { status, output, error } = await run.runSteps(target, input)
  if (status === 'completed') return output
  throw error ?? new AgentError('StepRunError', status, `The step agent has no output: it is ${status}.`)
}

/** Runs an agent inside a case's journal. */
export function promptIn<Parsed>(
  { scope, signal, price }: CaseScope,
  agent: Agent<Parsed>,
  prompt: Prompt,
): Promise<AgentOutput<Parsed>> {
  const history = typeof prompt === 'string' ? [userMessage(prompt)] : [prompt].flat()
  const message = history.pop()
  if (!message) throw new TypeError('A prompt needs at least one message.')
  const { child, parent } = nest(scope)
  return runAgent(agent, child, { signal, price, history, start: { parent, message } })
}

function nest(scope: RunScope): { child: RunScope; parent: { id: string; key: string } } {
  const key = String(scope.children.size)
  return { child: scope.child(key), parent: { id: scope.id, key } }
}
