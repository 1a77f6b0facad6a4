import {
  type AssistantPart,
  type Message,
  resultValue,
  type StudioToolApproval,
  type ToolResultPart,
  textOf,
  type UiMessage,
  type UiPart,
} from '@greenroom/studio-types'
import { filePart } from './file-part.ts'
import { promptIdOf, uiFieldsOf } from './prompt.ts'

/** A thread as `useChat` holds it: all that follows a prompt is one message. `lastRunId` is the run of the last. */
export function toUiMessages(
  thread: Message[],
  approvals: StudioToolApproval[],
  lastRunId?: string,
): UiMessage[] {
  const messages: UiMessage[] = []
  const lastPrompt = thread.findLastIndex(({ role }) => role === 'user')
  const byCall = new Map(approvals.map((approval) => [keyOf(approval.callId, approval.args), approval]))
  let replyId = 'reply'
  let calls = new Map<string | undefined, UiPart>()

  thread.forEach((message, position) => {
    if (message.role === 'user') {
      const ui = uiFieldsOf(message)
      replyId = ui?.replyId ?? ((position === lastPrompt && lastRunId) || `reply-${position}`)
      const parts = message.content.map((part) =>
        part.type === 'text' ? { type: 'text', text: part.text } : filePart(part),
      )
      messages.push({ id: promptIdOf(message, position), role: 'user', parts, metadata: ui?.metadata })
    } else if (message.role === 'assistant') {
      // A resumed run has started this answer again.
      if (message.partial && thread[position + 1]?.role === 'assistant') return
      if (messages.at(-1)?.role !== 'assistant') messages.push({ id: replyId, role: 'assistant', parts: [] })
      const parts = message.content.flatMap(toPart)
      calls = new Map(parts.map((part) => [part.toolCallId, part]))
      messages.at(-1)?.parts.push({ type: 'step-start' }, ...parts)
    } else if (message.role === 'tool') {
      for (const result of message.content) {
        const call = calls.get(result.id)
        if (call) addResult(call, result, byCall.get(keyOf(result.id, JSON.stringify(call.input))))
      }
    }
  })

  const pending = approvals.filter(({ status }) => status === 'pending')
  const asking = new Set(pending.flatMap(({ childRunId, callId }) => (childRunId ? [] : callId)))
  // As in the stream: a call that waits for something else would keep the client from sending its decisions.
  const isTurnHeld =
    pending.some(({ childRunId }) => childRunId) ||
    calls
      .values()
      .some(({ state, toolCallId = '' }) => state === 'input-available' && !asking.has(toolCallId))
  if (!isTurnHeld) {
    for (const { id, callId } of pending)
      Object.assign(calls.get(callId) ?? {}, { state: 'approval-requested', approval: { id } })
  } else if (pending.length) messages.at(-1)?.parts.push({ type: 'step-start' }, ...pending.map(ownPart))
  return messages
}

/** Some providers give every turn the same call ids. */
const keyOf = (callId: string, args: string): string => `${callId} ${args}`

function toPart(part: AssistantPart): UiPart[] {
  if (part.type === 'image') return [filePart(part)]
  if (part.type !== 'tool_call') return part.text ? [{ type: part.type, text: part.text, state: 'done' }] : []
  const { name, arguments: input } = part.function
  return [{ type: `tool-${name}`, toolCallId: part.id, state: 'input-available', input }]
}

function addResult(call: UiPart, result: ToolResultPart, approval?: StudioToolApproval): void {
  if (approval?.status === 'rejected' && result.isError) {
    call.state = 'output-denied'
    call.approval = { id: approval.id, approved: false, reason: approval.decisionReason }
  } else if (result.isError) Object.assign(call, { state: 'output-error', errorText: textOf(result) })
  else Object.assign(call, { state: 'output-available', output: resultValue(result.content) })
}

function ownPart({ id, toolName, args }: StudioToolApproval): UiPart {
  return {
    type: `tool-${toolName}`,
    toolCallId: id,
    state: 'approval-requested',
    input: JSON.parse(args),
    approval: { id },
  }
}
