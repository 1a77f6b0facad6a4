import { newId } from '@greenroom/agent-core/engine'
import {
  type AgentRunStreamEvent,
  type ForkRequest,
  type JsonObject,
  type Message,
  type SessionFork,
  StudioError,
  userIdOf,
} from '@greenroom/studio-types'
import { launchAgent } from '../agents/agent-runs.ts'
import type { RuntimeContext } from '../feature.ts'
import type { Feed } from '../replies.ts'
import { planFork } from './plan-fork.ts'
import { readStoredRun } from './stored-run.ts'

const CHANGES: SessionFork['changes'] = ['message', 'instructions', 'model', 'toolResult']

/**
 * Resolves once the new session and its run are stored. A request that is refused leaves neither.
 * `metadata` replaces that of the forked run.
 */
export async function forkRun(
  context: RuntimeContext,
  request: ForkRequest & { runId: string },
  metadata?: JsonObject,
): Promise<Feed<AgentRunStreamEvent>> {
  const { agents, stores, supervisor } = context
  const source = await readStoredRun(stores, request.runId, 'forked')
  const { targetId: agentId, sessionId: parentId } = source.record
  if (!agents.has(agentId))
    throw new StudioError(
      'conflict',
      `The run cannot be forked: the agent ${JSON.stringify(agentId)} is not registered.`,
    )
  const overrides = request.instructions !== undefined || request.model !== undefined
  if (overrides && agents.get(agentId).agent.config.loop)
    throw new StudioError(
      'bad_request',
      'This agent has a loop of its own, whose instructions and model cannot be changed.',
    )
  const { turn, shared, inherited, fork } = planFork(source, request)
  const options = source.start.options ?? {}
  const model =
    request.model === undefined ? options.model : agents.models.choose(agentId, request.model, undefined).ref
  const parent = parentId === undefined ? undefined : await stores.sessions.get(parentId)
  const userId = userIdOf(metadata) ?? options.userId

  const runId = newId()
  const { id: sessionId } = await stores.sessions.create({
    id: newId(),
    agentId,
    // A session whose first prompt is edited takes its title from the new one.
    title: shared ? parent?.title : undefined,
    metadata: { ...parent?.metadata, ...(userId && { userId }), studioModel: model },
    createdAt: Date.now(),
    inherits: { threadId: source.history.threadId, end: shared },
    fork: {
      runId: request.runId,
      sessionId: parentId,
      turn,
      firstRunId: runId,
      changes: CHANGES.filter((field) => request[field] !== undefined),
      instructions: request.instructions ?? options.instructions,
      model,
    },
  })
  try {
    return await launchAgent(context, {
      agentId,
      runId,
      sessionId,
      message: promptOf(source.prompt, request.message),
      model: request.model,
      maxTurns: request.maxTurns ?? options.maxTurns,
      toolConcurrency: options.toolConcurrency,
      metadata: metadata ?? options.metadata,
      trace: options.trace && { ...options.trace, traceId: undefined },
      forked: { fork, inherited, position: source.history.end },
    })
  } catch (error) {
    await stores.sessions.delete(sessionId).catch((failure) => supervisor.report(failure, runId))
    throw error
  }
}

function promptOf(original: Message, edited: ForkRequest['message']): Message {
  if (typeof edited !== 'string') return edited ?? original
  const files = original.role === 'user' ? original.content.filter(({ type }) => type !== 'text') : []
  return {
    role: 'user',
    content: edited || !files.length ? [{ type: 'text', text: edited }, ...files] : files,
  }
}
