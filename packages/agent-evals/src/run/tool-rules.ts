import {
  type Agent,
  allStages,
  isPipeline,
  type Tool,
  ToolApprovalRequiredError,
} from '@greenroom/agent-core'
import {
  RecordedError,
  type RunHost,
  recordedResult,
  replacingTools,
  resolveWith,
} from '@greenroom/agent-core/engine'
import { isQuestion, type RecordedCall, type StudioToolApproval, textOf } from '@greenroom/studio-types'
import type { Approvals, EvalCase } from '../suite.ts'
import type { EvalPlan } from './plan.ts'
import { agentOf, describeTarget, type EvalTarget } from './target.ts'

export type ToolRules = Required<Pick<RunHost, 'resolve' | 'replaceTool'>>

const REFUSAL = { approved: false, reason: 'The eval suite does not approve this call.' }

/** How a case's tools are mocked and its pauses decided. A case never waits for a person. */
export function toolRules(plan: EvalPlan, testCase: EvalCase): ToolRules {
  return {
    resolve(pause) {
      if (isQuestion(pause) && !plan.questions) {
        const message = `${pause.toolName} needs a person. Give the suite \`questions\`, or mock the tool.`
        throw Object.assign(new ToolApprovalRequiredError(pause.toolName, 'questions'), { message })
      }
      const approvals = (approval: StudioToolApproval) =>
        decide(testCase.approvals ?? plan.approvals, approval, testCase)
      return resolveWith({ approvals, questions: plan.questions }, pause)
    },
    replaceTool(tool) {
      if (tool.internal) return tool
      const mocks = [testCase.mocks, plan.mocks].find((each) => each && Object.hasOwn(each, tool.name))
      if (!mocks) return testCase.toolResults ? recordedTool(tool, testCase.toolResults) : tool
      const mock = mocks[tool.name]
      return {
        ...tool,
        resumable: undefined,
        execute: (args, context) =>
          typeof mock === 'function' ? mock(args, { ...context, case: testCase }) : mock,
      }
    },
  }
}

/** A function may call agents directly, outside the case's journal. Their tools are mocked all the same. */
export function underMocks<Value>(plan: EvalPlan, testCase: EvalCase, work: () => Value): Value {
  const isMocked = plan.mocks ?? testCase.mocks ?? testCase.toolResults
  if (!isMocked || typeof plan.target !== 'function') return work()
  return replacingTools(toolRules(plan, testCase).replaceTool, work)
}

/** A sub-agent that is asked something new does run, since its own tools are replaced in turn. */
function recordedTool(tool: Tool, results: RecordedCall[]): Tool {
  return {
    ...tool,
    execute(args, context) {
      const recorded = recordedResult(context.scope, results, context.callId)
      if (!recorded && tool.agent) return tool.execute(args, context)
      if (!recorded) throw new Error('The case has no recorded result for this call.')
      const { result, isError } = recorded
      if (isError) throw new RecordedError(typeof result === 'string' ? result : textOf({ content: result }))
      return result
    },
  }
}

async function decide(approvals: Approvals | undefined, approval: StudioToolApproval, testCase: EvalCase) {
  if (typeof approvals === 'function') return (await approvals(approval, testCase)) || REFUSAL
  return (typeof approvals === 'object' ? approvals[approval.toolName] : approvals) === true || REFUSAL
}

/** A mock that cannot apply would leave the real tool to run, so it is refused before anything starts. */
export function checkToolRules(plan: EvalPlan): void {
  const sources = [plan, ...plan.cases]
  const mocked = new Set(sources.flatMap(({ mocks = {} }) => Object.keys(mocks)))
  const { kind } = describeTarget(plan.target)
  const isMocked = mocked.size || plan.cases.some(({ toolResults }) => toolResults)
  if (kind === 'steps' && (isMocked || sources.some(({ approvals }) => approvals)))
    throw new TypeError('mocks and approvals do not reach the jobs of a step agent.')
  if (kind === 'function' || kind === 'steps' || typeof plan.target === 'string') return
  const names = toolNames(agentsOf(plan.target))
  const unknown = [...mocked].find((name) => !names.has(name))
  if (unknown === undefined) return
  throw new TypeError(
    `there is a mock for ${JSON.stringify(unknown)}, but the target's tools are: ${[...names].join(', ') || 'none'}.`,
  )
}

function agentsOf(target: EvalTarget): Agent[] {
  if (!isPipeline(target)) return [agentOf(target) ?? []].flat()
  return [...allStages(target.stages)].flatMap(({ stage }) => ('agent' in stage ? stage.agent : []))
}

function toolNames(roots: Agent[]): Set<string> {
  const names = new Set<string>()
  const agents = new Set(roots)
  for (const agent of agents) {
    for (const tool of agent.allTools()) {
      names.add(tool.name)
      if (tool.agent) agents.add(tool.agent)
    }
  }
  return names
}
