import { type JsonObject, repairHistory, toolCallsOf } from '@greenroom/studio-types'
import type { AgentRun } from '../agent/agent-run.ts'
import { runCalls } from '../agent/run-calls.ts'
import { AgentError } from '../errors.ts'
import { reusableResult } from '../forks/recorded-result.ts'
import { type OpenCall, openCalls } from '../journal/end-run.ts'
import { RunPaused } from '../journal/run-scope.ts'
import { toProviderMessages } from '../model/call-options.ts'
import { pauseFields } from '../tools/pause-fields.ts'
import { SdkCall } from './sdk-call.ts'
import { endCall } from './sdk-steps.ts'
import type { SdkAgent } from './sdk-types.ts'

export function unsupported(what: string): AgentError {
  return new AgentError('UnsupportedError', 'unsupported', `An AI SDK agent cannot ${what}.`)
}

/** Streams the agent once, and once more after each round of approvals. As ever, the journal is all the state. */
export async function runSdkLoop(sdk: SdkAgent, run: AgentRun): Promise<void> {
  const { scope, input, config } = run
  if (input.model && input.model !== config.model) throw unsupported('run on another model than its own')
  if (config.instructions !== undefined) throw unsupported('take other instructions than its own')
  const reply = scope.last('turn_end')?.message
  if (reply && !reply.partial && toolCallsOf(reply).length === 0) return

  await settleLeftovers(run)
  do {
    const approved = await decideCalls(run)
    await new SdkCall(run).stream(sdk, messagesFor(run, approved), approved.length > 0)
    for (const open of openCalls(scope)) {
      if (approved.length && open.turn === approved[0]?.turn)
        endCall(scope, open, 'The agent did not run this call, though it was approved.', 'rejected')
      else if (!requestFor(run, open))
        endCall(scope, open, 'This tool has no execute function, so the run ends here.')
    }
  } while (openCalls(scope).length)
}

/**
 * The SDK goes back to a call only if it asked for its approval. Of the others, a fork's are run here, as a
 * direct run would be. The rest were cut off by a crash, and the model may make them again.
 */
async function settleLeftovers(run: AgentRun): Promise<void> {
  const left = openCalls(run.scope).filter((open) => !requestFor(run, open))
  if (run.options.fork) return runCalls(run, left)
  for (const open of left)
    endCall(run.scope, open, 'This call was interrupted before it could start.', 'cancelled')
}

function requestFor({ scope }: AgentRun, { turn, call }: OpenCall): JsonObject | undefined {
  const report = scope.last('turn_report')
  return report?.turn === turn
    ? report.approvals?.find(({ toolCallId }) => toolCallId === call.id)
    : undefined
}

/** Asks about each open call, ends those that are refused and gives the rest. The SDK takes all decisions at once. */
async function decideCalls(run: AgentRun): Promise<OpenCall[]> {
  const { scope, signal } = run
  const agentId = scope.start?.targetId ?? run.config.id
  const sessionId = scope.journal.root.start?.session?.id
  let paused: RunPaused | undefined
  for (const open of openCalls(scope)) {
    const { turn, call } = open
    if (reusableResult(scope, call.id)) {
      await runCalls(run, [open])
      continue
    }
    const { reason } = requestFor(run, open) ?? {}
    const context = { scope, signal, turn, agentId, sessionId, runId: scope.id, callId: call.id }
    const fields = pauseFields(context, call.function.name, call.function.arguments)
    try {
      const pause = await scope.ask({ ...fields, reason: typeof reason === 'string' ? reason : undefined })
      if (pause.status !== 'approved') await runCalls(run, [open])
    } catch (error) {
      if (!(error instanceof RunPaused)) throw error
      paused = error
    }
  }
  if (paused) throw paused
  return openCalls(scope)
}

/** The thread as the SDK takes it. An approved call has its request and a response in place of a result. */
function messagesFor(run: AgentRun, approved: OpenCall[]): object[] {
  const { opening = [] } = run.config
  const messages = toProviderMessages(repairHistory([...opening, ...run.thread()]), 'v3')
  const [reply, results] = messages.slice(-2)
  if (!approved.length || reply?.role !== 'assistant' || results?.role !== 'tool') return messages
  const requests = approved.map((open) => requestFor(run, open)).filter((request) => request !== undefined)
  const given = results.content.filter(
    (part) => part.type === 'tool-result' && !approved.some(({ call }) => call.id === part.toolCallId),
  )
  const responses = requests.map(({ approvalId }) => ({
    type: 'tool-approval-response',
    approvalId,
    approved: true,
  }))
  return [
    ...messages.slice(0, -2),
    { role: 'assistant', content: [...reply.content, ...requests] },
    { role: 'tool', content: [...given, ...responses] },
  ]
}
