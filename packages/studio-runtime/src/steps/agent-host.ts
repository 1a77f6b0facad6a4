import {
  type AgentHost,
  type AgentJob,
  type AgentJobOutcome,
  isActive,
  type RunRecord,
  textOf,
} from '@greenroom/studio-types'
import { launchAgent } from '../agents/agent-runs.ts'
import type { RuntimeContext } from '../feature.ts'
import { SandboxDiscovery } from '../sandboxes/discovery.ts'

/** Runs agents for steps, as ordinary runs: they are traced, and their approvals reach the Inbox. */
export function createAgentHost(context: RuntimeContext): AgentHost {
  const { agents, stores, supervisor } = context

  async function run(job: AgentJob): Promise<AgentJobOutcome> {
    const { runId, signal } = job
    for (;;) {
      const record = await stores.runs.get(runId)
      signal.throwIfAborted()
      if (!record) await launch(job)
      else if (record.status === 'interrupted') await supervisor.resume(runId)
      else if (isActive(record.status)) await untilStopped(record, signal)
      else return outcomeOf(record)
    }
  }

  async function launch({ agentId, prompt: message, runId, parentId }: AgentJob): Promise<void> {
    const feed = await launchAgent(context, { agentId, message, runId, parent: { id: parentId } })
    feed.close()
    // A cancel that came while the run was being stored did not see it.
    if ((await supervisor.get(parentId)).status === 'cancelled') await supervisor.cancel(runId)
  }

  async function untilStopped({ id, lastSeq }: RunRecord, signal: AbortSignal): Promise<void> {
    if (supervisor.state === 'closed') throw new Error('Studio shut down while the agent was at work')
    const feed = await supervisor.follow(id, lastSeq)
    signal.addEventListener('abort', feed.close)
    try {
      for await (const _ of feed.batches) signal.throwIfAborted()
    } finally {
      signal.removeEventListener('abort', feed.close)
    }
  }

  async function outcomeOf(record: RunRecord): Promise<AgentJobOutcome> {
    const { id, targetId, status, usage, startedAt, endedAt = startedAt } = record
    const events = (await stores.runs.events(id)).filter(({ runId }) => runId === id)
    const replies = events.filter((event) => event.type === 'turn_end')
    const reply = replies.at(-1)
    const session = new SandboxDiscovery(agents)
      .scan()
      .find(({ summary }) => summary.agentIds.includes(targetId))?.session
    const stopped = { name: 'RunStopped', message: `The run of "${targetId}" was ${status}.` }
    return {
      output:
        events.findLast((event) => event.type === 'run_end')?.output ?? (reply && textOf(reply.message)),
      error: status === 'completed' ? undefined : (record.error ?? stopped),
      usage,
      turns: replies.length,
      toolCallCount: events.filter(({ type }) => type === 'tool_end').length,
      model: events.findLast((event) => event.type === 'turn_start')?.model.modelId,
      durationMs: endedAt - startedAt,
      sandbox: session && { type: session.provider, id: session.id },
    }
  }

  return {
    has: (agentId) => [...agents].some(({ id }) => id === agentId),
    run,
    cancel: (runId) => supervisor.cancel(runId),
  }
}
