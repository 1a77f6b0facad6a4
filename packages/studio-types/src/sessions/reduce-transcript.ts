import { textOf, toolCallsOf } from '../agents/content.ts'
import type { Message } from '../agents/message.ts'
import { deltasOf, resultFields } from '../agents/projection.ts'
import type { Pause } from '../pauses/pause.ts'
import { isQuestion } from '../pauses/resolve.ts'
import type { AgentRunStreamEvent } from '../runs/stream.ts'
import type {
  StudioTranscriptAttachment,
  StudioTranscriptEntry,
  StudioTranscriptToolEntry,
} from './transcript.ts'

type Transcript = StudioTranscriptEntry[]
type MessageEntry = Extract<StudioTranscriptEntry, { kind: 'message' }>
type Author = Pick<StudioTranscriptEntry, 'runId' | 'agentId' | 'agentName'>

const STOPPED = { cancelled: 'The run was cancelled.', interrupted: 'The run was interrupted.' }

/**
 * Applies one stream event to a transcript, in place, so that a delta costs the same however long the
 * transcript is. The server and the console both build transcripts with it.
 */
export function reduceTranscript(transcript: Transcript, event: AgentRunStreamEvent, child?: Author): void {
  const last = transcript.at(-1)
  const base = { entryId: transcript.length, runId: last?.runId, ...child }
  const say = (text: string, tone?: MessageEntry['tone']): void => {
    transcript.push({ ...base, kind: 'message', role: 'assistant', text, tone })
  }
  switch (event.type) {
    case 'run_start':
      // A sub-agent's prompt already shows as the arguments of its call.
      if (event.message && !child)
        transcript.push({ ...base, runId: event.runId, ...promptEntry(event.message) })
      break
    case 'text_delta':
      if (last?.kind === 'message' && last.turn === event.turn) last.text += event.delta
      else
        transcript.push({ ...base, turn: event.turn, kind: 'message', role: 'assistant', text: event.delta })
      break
    case 'reasoning_delta':
      if (last?.kind === 'reasoning' && last.turn === event.turn) last.text += event.delta
      else transcript.push({ ...base, turn: event.turn, kind: 'reasoning', text: event.delta })
      break
    case 'source': {
      const { turn, source } = event
      if (last?.kind !== 'message' || last.turn !== turn)
        transcript.push({ ...base, turn, kind: 'message', role: 'assistant', text: '', sources: [source] })
      else if (!last.sources?.some(({ url }) => url === source.url))
        last.sources = [...(last.sources ?? []), source]
      break
    }
    case 'tool_call': {
      const { id: callId, function: call } = event.toolCall
      transcript.push({
        ...base,
        turn: event.turn,
        kind: 'tool',
        toolName: call.name,
        callId,
        args: JSON.stringify(call.arguments, null, 2),
      })
      break
    }
    case 'tool_result': {
      const { result, structuredResult, isError, reused, edited } = event
      Object.assign(findCall(transcript, event.toolCallId) ?? {}, {
        result,
        structuredResult,
        isError,
        reused,
        edited,
      })
      break
    }
    case 'agent_tool_event': {
      const call = findCall(transcript, event.toolCallId)
      if (!call) break
      call.childEvents ??= []
      reduceTranscript(call.childEvents, event.event, {
        runId: event.runId,
        agentId: event.agentId,
        agentName: event.agentName,
      })
      break
    }
    case 'tool_approval_request':
    case 'tool_approval_result':
      attachPause(transcript, event.approval)
      break
    case 'tool_question_request':
    case 'tool_question_result':
      attachPause(transcript, event.question)
      break
    case 'warning':
      say(event.warning.message, 'warning')
      break
    case 'error':
      say(event.error.message, 'error')
      break
    case 'run_status':
      if (!child && (event.status === 'cancelled' || event.status === 'interrupted'))
        say(event.reason ?? STOPPED[event.status], event.status)
      break
    case 'final':
      // A guardrail's refusal comes with no deltas.
      if (closingMessage(transcript)?.turn === undefined) say(event.output)
      Object.assign(closingMessage(transcript) ?? {}, { traceId: event.trace.traceId })
      break
  }
}

/** The message that a transcript ends with, apart from the warnings that may follow an answer. */
export function closingMessage(transcript: Transcript): MessageEntry | undefined {
  const entry = transcript.findLast((entry) => entry.kind !== 'message' || entry.tone !== 'warning')
  return entry?.kind === 'message' ? entry : undefined
}

/** The transcript of messages that have no journal, such as those of an agent's memory. */
export function transcriptOfMessages(messages: readonly Message[]): Transcript {
  const transcript: Transcript = []
  messages.forEach((message, index) => {
    const turn = index + 1
    if (message.role === 'user') transcript.push({ entryId: transcript.length, ...promptEntry(message) })
    if (message.role === 'assistant') {
      for (const delta of deltasOf(message, turn)) reduceTranscript(transcript, delta)
      for (const toolCall of toolCallsOf(message))
        reduceTranscript(transcript, { type: 'tool_call', turn, toolCall })
    }
    if (message.role === 'tool') {
      for (const result of message.content)
        Object.assign(findCall(transcript, result.id) ?? {}, resultFields(result))
    }
  })
  return transcript
}

function promptEntry(message: Message): Omit<MessageEntry, 'entryId'> {
  const attachments =
    message.role === 'user'
      ? message.content.flatMap((part) => (part.type === 'text' ? [] : toAttachment(part)))
      : []
  return {
    kind: 'message',
    role: 'user',
    text: textOf(message),
    ...(attachments.length > 0 && { attachments }),
  }
}

function toAttachment({
  type: kind,
  source,
}: Extract<Message['content'][number], { type: 'image' | 'document' }>): StudioTranscriptAttachment {
  return {
    kind,
    name: 'filename' in source ? source.filename : undefined,
    mediaType: 'mediaType' in source ? source.mediaType : undefined,
    data: source.type === 'base64' ? source.data : undefined,
    url: source.type === 'url' ? source.url : undefined,
  }
}

function findCall(transcript: Transcript, callId: string): StudioTranscriptToolEntry | undefined {
  return transcript.findLast(
    (entry): entry is StudioTranscriptToolEntry => entry.kind === 'tool' && entry.callId === callId,
  )
}

/** The call may belong to a sub-agent at any depth. */
function attachPause(transcript: Transcript, pause: Pause): boolean {
  return (
    transcript.findLastIndex((entry) => {
      if (entry.kind !== 'tool') return false
      if (entry.callId !== pause.callId || entry.runId !== (pause.childRunId ?? pause.runId))
        return attachPause(entry.childEvents ?? [], pause)
      if (isQuestion(pause)) entry.question = pause
      else entry.approval = pause
      return true
    }) >= 0
  )
}
