import type { Agent, Tool } from '@greenroom/agent-core'
import { invokeTool, RunPaused, settleRun, toJson, toResultContent } from '@greenroom/agent-core/engine'
import {
  type AgentRunStreamEvent,
  type ErrorInfo,
  type JsonValue,
  notFound,
  type ResultPart,
  type RunStarted,
  StudioError,
  type StudioToolRunRequest,
  type StudioToolRunResponse,
  toErrorInfo,
  toolMessage,
  userIdOf,
} from '@greenroom/studio-types'
import type { RuntimeContext } from '../feature.ts'
import type { RunReply } from '../replies.ts'
import { bufferRun } from '../runs/buffer-run.ts'
import { checkMetadata } from '../runs/limits.ts'
import type { RunDriver, Work } from '../runs/supervisor.ts'

/** A direct run is one call, and looks in a trace like the first that an agent makes. */
const CALL = { turn: 1, callId: 'direct' }

type ToolStart = Omit<RunStarted, 'type'> & { name: string }

async function findTool(agent: Agent, name: string): Promise<Tool> {
  if (!agent.findTool(name)) await agent.mcp?.ready()
  const tool = agent.findTool(name)
  if (!tool) throw notFound('tool', name)
  return tool
}

/** Checks the arguments, and gives the work of the run. No approval is asked for: the caller is a person who could give it. */
async function prepare({ agents }: RuntimeContext, start: ToolStart): Promise<Work> {
  const { targetId: agentId, name: toolName, input = null, options: { metadata, userId } = {} } = start
  const { agent } = agents.get(agentId)
  const tool = await findTool(agent, toolName)
  const args = await tool.parse(structuredClone(input)).catch((error) => {
    throw new StudioError('bad_request', `args do not fit the tool: ${toErrorInfo(error).message}`)
  })

  return (scope, signal) => {
    const end = (content: string | ResultPart[], error?: ErrorInfo): void => {
      const call = {
        type: 'tool_call',
        id: CALL.callId,
        function: { name: toolName, arguments: input },
      } as const
      scope.record({
        type: 'tool_end',
        ...CALL,
        toolName,
        message: toolMessage(call, content, !!error),
        error,
      })
    }
    async function call(): Promise<JsonValue> {
      if (!scope.last('tool_start'))
        scope.record({ type: 'tool_start', ...CALL, toolName, resumable: tool.resumable })
      await scope.commit()
      try {
        const { price } = agents.models
        const context = { ...CALL, scope, signal, runId: scope.id, agentId, userId, context: metadata, price }
        const result = await invokeTool(tool, args, context, agent.config.toolTimeoutMs)
        end(toResultContent(result))
        return toJson(result, "The tool's result")
      } catch (error) {
        const info = toErrorInfo(error)
        if (!(error instanceof RunPaused)) end(info.message, info)
        throw error
      }
    }
    scope.open(start)
    return settleRun(scope, signal, call, (result) => result)
  }
}

export async function runTool(
  context: RuntimeContext,
  {
    agentId,
    toolName,
    args = {},
    context: metadata,
  }: StudioToolRunRequest & { agentId: string; toolName: string },
): Promise<RunReply<StudioToolRunResponse>> {
  checkMetadata(metadata)
  const options = { metadata, userId: userIdOf(metadata) }
  const work = await prepare(context, {
    kind: 'tool',
    targetId: agentId,
    name: toolName,
    input: args,
    options,
  })
  const feed = await context.supervisor.launch({ work })

  const events: JsonValue[] = []
  let started: Extract<AgentRunStreamEvent, { type: 'run_start' }> | undefined
  let child: { agentId: string; agentName?: string } | undefined
  return bufferRun(feed, (event): StudioToolRunResponse | undefined => {
    if (event.type === 'run_start') started = event
    if (event.type === 'child_event') {
      const subAgent = context.agents.findTools(agentId, toolName)[0]?.agent
      child ??= { agentId: subAgent?.id ?? agentId, agentName: subAgent?.config.name }
      events.push(toJson({ ...child, event: event.event }, 'An event'))
    }
    const outcome =
      event.type === 'error'
        ? ({ status: 'error', error: event.error } as const)
        : event.type === 'run_status' &&
          event.status === 'completed' &&
          ({ status: 'success', result: event.output } as const)
    if (!outcome || !started) return undefined
    const { runId, traceId, startedAt } = started
    const ended = new Date()
    const times = {
      startedAt,
      endedAt: ended.toISOString(),
      durationMs: ended.getTime() - Date.parse(startedAt),
    }
    return { runId, traceId, agentId, toolName, ...outcome, ...times, events }
  })
}

/** Only a tool that keeps its progress in the journal, such as a sub-agent, is ever entered again. */
export function toolDriver(context: RuntimeContext): RunDriver {
  return {
    async resume({ id, name = '' }) {
      const [start, call] = await context.stores.runs.events(id, { limit: 2 })
      if (start?.type !== 'run_start' || (call?.type === 'tool_start' && !call.resumable))
        throw new StudioError(
          'conflict',
          `${name} had started, and its outcome is unknown. Start a new run to call it again.`,
        )
      return prepare(context, { ...start, name })
    },
  }
}
