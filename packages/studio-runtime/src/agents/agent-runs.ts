import { type Agent, guardHistory, runAgent } from '@greenroom/agent-core/engine'
import {
  type AgentRunBody,
  type AgentRunResponse,
  type AgentRunStreamEvent,
  isActive,
  type Message,
  notFound,
  type RunFact,
  type RunFork,
  type RunOptions,
  type RunStarted,
  type RunWarning,
  type SessionRecord,
  StudioError,
  textOf,
  userIdOf,
  userMessage,
} from '@greenroom/studio-types'
import type { RuntimeContext } from '../feature.ts'
import type { Feed, RunReply } from '../replies.ts'
import { bufferRun } from '../runs/buffer-run.ts'
import { checkMetadata } from '../runs/limits.ts'
import type { RunDriver } from '../runs/supervisor.ts'
import { modelWarnings } from './model-warnings.ts'
import { sessionMemory } from './session-memory.ts'

export interface AgentLaunch extends AgentRunBody {
  agentId: string
  /** For a caller that must find the run again, whatever happens to it meanwhile. */
  runId?: string
  /** Runs in place of the registered agent, and is stored under `targetId`. See `AgentRegistry.standIn`. */
  standIn?: { agent: Agent; targetId: string }
  /** A run that started this one and does not share its journal. */
  parent?: RunStarted['parent']
  /** For the first run of a forked session. `position` is that of its prompt. */
  forked?: { fork: RunFork; inherited?: RunFact[]; position: number }
}

const HISTORY_BLOCKED: RunWarning = {
  kind: 'guardrail',
  message:
    'A guardrail blocked an earlier message of the request, so the model was not sent it or its answer.',
}

/** Resolves once the run is stored. A request that is refused stores nothing. */
export async function launchAgent(
  { agents, stores, supervisor }: RuntimeContext,
  request: AgentLaunch,
): Promise<Feed<AgentRunStreamEvent>> {
  const registered = agents.get(request.agentId)
  const { agent, targetId } = request.standIn ?? { agent: registered.agent, targetId: registered.id }
  const { message, earlier } = promptOf(request)
  const { sessionId, maxTurns, toolConcurrency, metadata, trace, parent, forked } = request
  checkMetadata(metadata)
  checkMetadata(trace, 'trace')

  const session =
    sessionId === undefined
      ? undefined
      : idleSession(await stores.sessions.get(sessionId), sessionId, targetId)
  // A session's own messages are its history. Those of a request only start one that has none.
  const stored = session?.messageCount
    ? await stores.runs.messages(session.id, forked?.position ?? session.messageCount)
    : undefined
  const history = stored ?? (await guardHistory(agent.config.guardrails, earlier))
  const userId = trace?.userId ?? userIdOf(session?.metadata) ?? userIdOf(metadata)

  const { models } = agents
  const { ref, warnings } = models.choose(registered.id, request.model, session?.metadata?.studioModel)
  const model = ref === undefined ? undefined : models.create(ref)
  const known = models.describe(model ?? agent.config.model)
  if (known) warnings.push(...modelWarnings(known, agent, [...history, message]))
  if (!stored && history.length < earlier.length) warnings.push(HISTORY_BLOCKED)

  const { memory, stoppedBefore } = session && agent.config.memory ? await sessionMemory(stores, session) : {}
  const options: RunOptions = {
    model: ref,
    maxTurns,
    toolConcurrency,
    metadata,
    trace,
    userId,
    memory,
    instructions: session?.fork?.instructions,
    inFork: session?.fork && true,
    fork: forked?.fork,
  }
  const start = {
    targetId,
    parent,
    message,
    options,
    session: session && { id: session.id, logStart: session.logCount },
  }

  const feed = await supervisor.launch({
    runId: request.runId,
    sessionId,
    create: { history: stored ? undefined : history, sessionVersion: session?.logCount },
    work: (scope, signal) =>
      runAgent(agent, scope, {
        start,
        signal,
        history,
        inherited: forked?.inherited,
        stoppedBefore,
        model,
        warnings,
        price: models.price,
      }),
  })
  if (session && request.model !== undefined && ref !== undefined && ref !== session.metadata?.studioModel) {
    await stores.sessions
      .update(session.id, { metadata: (current) => ({ ...current, studioModel: ref }) })
      .catch((error) => supervisor.report(error, feed.runId))
  }
  return feed
}

/** The stream, or else the answer once there is one. */
export function answerRun(
  feed: Feed<AgentRunStreamEvent>,
  { stream }: Pick<AgentRunBody, 'stream'>,
): Feed<AgentRunStreamEvent> | RunReply<AgentRunResponse> {
  if (stream) return feed
  return bufferRun(feed, (event) => {
    if (event.type !== 'final') return undefined
    const { type, seq, ...response } = event
    return response
  })
}

export function agentDriver({ agents, stores }: RuntimeContext): RunDriver {
  return {
    async resume(run) {
      const agent = (await agents.standIn?.(run)) ?? agents.get(run.targetId).agent
      const [start] = await stores.runs.events(run.id, { limit: 1 })
      const history = await stores.runs.messages(run.sessionId ?? run.id, start?.position ?? 0)
      const ref = start?.type === 'run_start' ? start.options?.model : undefined
      const model = ref === undefined ? undefined : agents.models.create(ref)
      return (scope, signal) => runAgent(agent, scope, { signal, history, model, price: agents.models.price })
    },
  }
}

function promptOf({ message, history, messages = [], sessionId }: AgentRunBody): {
  message: Message
  earlier: Message[]
} {
  if (history?.length && sessionId !== undefined) {
    throw new StudioError('bad_request', 'history cannot go with sessionId: a session keeps its own history.')
  }
  const prompt = typeof message === 'string' ? userMessage(message) : (message ?? messages.at(-1))
  if (!prompt) throw new StudioError('bad_request', 'message or messages is required.')
  const field = message === undefined ? `messages[${messages.length - 1}]` : 'message'
  if (prompt.role !== 'user') throw new StudioError('bad_request', `${field}.role must be "user".`)
  if (!textOf(prompt).trim() && prompt.content.every((part) => part.type === 'text')) {
    throw new StudioError('bad_request', `${field} must not be empty.`)
  }
  return { message: prompt, earlier: message === undefined ? messages.slice(0, -1) : (history ?? []) }
}

function idleSession(session: SessionRecord | undefined, sessionId: string, agentId: string): SessionRecord {
  if (!session) throw notFound('session', sessionId)
  if (session.agentId !== agentId) {
    throw new StudioError(
      'bad_request',
      `sessionId names a session of the agent ${JSON.stringify(session.agentId)}.`,
    )
  }
  const { lastRun } = session
  if (lastRun && isActive(lastRun.status)) {
    throw new StudioError(
      'conflict',
      `The session has a run that is ${lastRun.status}. Let it end, or cancel it.`,
      { runId: lastRun.id },
    )
  }
  return session
}
