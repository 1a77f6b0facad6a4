import {
  type AgentRunStreamEvent,
  type ChatRequest,
  isActive,
  isStudioError,
  notFound,
  type SessionRecord,
  StudioError,
  type StudioStores,
  type UiChunk,
  type UiMessage,
} from '@greenroom/studio-types'
import { launchAgent } from '../agents/agent-runs.ts'
import type { RuntimeContext } from '../feature.ts'
import { forkRun } from '../forks/fork-run.ts'
import { createPauseFeature } from '../pauses/index.ts'
import type { Feed } from '../replies.ts'
import { checkMetadata } from '../runs/limits.ts'
import { Chats } from './chats.ts'
import { chunkFeed } from './chunk-feed.ts'
import { promptIdOf, toPrompt } from './prompt.ts'

type Request = ChatRequest & { agentId: string }

/** The history is the server's, so only the last message is read: a prompt, or an answer with decisions in it. */
export async function sendChat(context: RuntimeContext, request: Request): Promise<Feed<UiChunk>> {
  context.agents.get(request.agentId)
  const last = request.messages.at(-1)
  if (last?.role === 'user') return chunkFeed(await prompt(context, request, last))
  return decide(context, request, last?.parts ?? [])
}

async function prompt(
  context: RuntimeContext,
  request: Request,
  last: UiMessage,
): Promise<Feed<AgentRunStreamEvent>> {
  const { stores, agents, supervisor } = context
  const { agentId, id: chatId, trigger, messageId, model, metadata } = request
  // What would be refused must neither make a session nor stop a run.
  const message = toPrompt(last)
  checkMetadata(metadata)
  agents.models.choose(agentId, model, undefined)

  const chats = new Chats(stores)
  const session = await chats.open({ agentId, chatId })
  const isAgain = trigger === 'regenerate-message' || messageId === last.id
  const replaced = isAgain ? await runOfPrompt(stores, session, last.id) : undefined
  // A client's stop() only leaves the stream, so the run that it stopped may still be going.
  if (session.lastRun && isActive(session.lastRun.status))
    await supervisor.cancel(session.lastRun.id).catch(unlessConflict)
  if (!replaced) return launchAgent(context, { agentId, sessionId: session.id, message, model, metadata })

  const feed = await forkRun(context, { runId: replaced, message, model, tools: 'live' }, metadata)
  await chats.moveTo((await supervisor.get(feed.runId ?? '')).sessionId)
  return feed
}

/** The run that a prompt started, in this session or one that it branched from. Nothing if the prompt was never stored. */
async function runOfPrompt(
  stores: StudioStores,
  session: SessionRecord,
  promptId: string,
): Promise<string | undefined> {
  const thread = await stores.runs.messages(session.id, session.messageCount)
  const position = thread.findLastIndex(
    (message, at) => message.role === 'user' && promptIdOf(message, at) === promptId,
  )
  if (position < 0) return undefined
  for (let owner: SessionRecord | undefined = session; owner;) {
    const start = (await stores.sessions.journals(owner.id)).find(
      ([first]) => first?.position === position,
    )?.[0]
    if (start) return start.runId
    owner = owner.fork?.sessionId === undefined ? undefined : await stores.sessions.get(owner.fork.sessionId)
  }
  throw new StudioError(
    'conflict',
    'The run of that message has been deleted, so the chat cannot branch there.',
  )
}

async function decide(
  context: RuntimeContext,
  { agentId, id: chatId }: Request,
  parts: UiMessage['parts'],
): Promise<Feed<UiChunk>> {
  const { stores, supervisor } = context
  const decisions = parts.flatMap(({ state, approval }) =>
    state === 'approval-responded' && approval?.approved !== undefined
      ? { ...approval, approved: approval.approved }
      : [],
  )
  if (!decisions.length)
    throw new StudioError(
      'bad_request',
      "The last message must be the user's, or hold a response to an approval.",
    )
  const runId = (await new Chats(stores).find({ agentId, chatId }))?.lastRun?.id
  for (const { id } of decisions) {
    if (!runId || (await stores.pauses.get(id))?.runId !== runId) throw notFound('approval', id)
  }
  // If someone else has decided, as in the Inbox, the stream shows what came of that.
  const { decideApproval } = createPauseFeature(context).api
  for (const { id, approved, reason } of decisions) {
    try {
      await decideApproval({ approvalId: id, approved, reason })
    } catch (error) {
      if ((await stores.pauses.get(id))?.status === 'pending') throw error
    }
  }
  const { id, lastSeq } = await supervisor.get(runId ?? '')
  return chunkFeed(await supervisor.follow(id), {
    lastSeq,
    answered: decisions.map((decision) => decision.id),
    parts,
  })
}

function unlessConflict(error: unknown): void {
  if (!isStudioError(error, 'conflict')) throw error
}
