import {
  type AgentRunStreamEvent,
  resultValue,
  type StudioToolApproval,
  type UiChunk,
  type UiPart,
} from '@greenroom/studio-types'
import { filePart } from './file-part.ts'
import { uiFieldsOf } from './prompt.ts'

type EventOf<Type> = Extract<AgentRunStreamEvent, { type: Type }>

const CUT_OFF = 'The run was interrupted before it had finished.'
const FINISH_REASONS = new Set(['length', 'content-filter', 'tool-calls'])

/** Turns the events of one agent run, from its start, into the chunks of one UI message. */
export class ChunkWriter {
  /** The approvals that wait, by id. */
  readonly pending: Map<string, StudioToolApproval> = new Map()
  /** Holds the id of each approval that has a part of its own. */
  #ownParts = new Set<string | undefined>()
  #hasQuestion = false
  #chunks: UiChunk[] = []
  #block: { type: 'text' | 'reasoning'; id: string } | undefined
  #blockCount = 0
  #step: 'turn' | 'approvals' | undefined
  #finishReason: string | undefined
  readonly #streamingCalls = new Set<string>()
  /** By run and internal call id. The outer run is the empty string. */
  readonly #approvals = new Map<string, StudioToolApproval>()
  /** A run that stopped may have been resumed, so only the last such event counts. */
  #ending: EventOf<'final' | 'error' | 'run_status'> | undefined

  /** The chunks since the last time. */
  take(): UiChunk[] {
    const chunks = this.#chunks
    this.#chunks = []
    return chunks
  }

  /** Goes on from the parts that a client has. If it loaded them, they may differ from those of the stream. */
  adopt(parts: UiPart[]): void {
    this.#ownParts = new Set(parts.map(({ toolCallId }) => toolCallId))
  }

  /** Brings approvals into the last step, if a call has come to wait for something else since they were asked. */
  gather(approvals: StudioToolApproval[]): void {
    if (!this.#isTurnHeld) return
    for (const approval of approvals) if (!this.#ownParts.has(approval.id)) this.#askApart(approval)
  }

  add(event: AgentRunStreamEvent): void {
    switch (event.type) {
      case 'text_delta':
        this.#delta('text', event.delta)
        break
      case 'reasoning_delta':
        this.#delta('reasoning', event.delta)
        break
      case 'run_start': {
        const { runId, sessionId, message } = event
        const messageId = uiFieldsOf(message)?.replyId ?? runId
        this.#write({ type: 'start', messageId, messageMetadata: { runId, sessionId } })
        break
      }
      case 'turn_start':
        this.#hasQuestion = false
        this.#startStep('turn')
        break
      case 'tool_call_delta':
        this.#callDelta(event)
        break
      case 'tool_call':
        this.#call(event.toolCall.id, event.toolCall.function.name, event.toolCall.function.arguments)
        break
      case 'source': {
        const { url, id = url, title } = event.source
        this.#write({ type: 'source-url', sourceId: id, url, title })
        break
      }
      case 'turn_end':
        this.#endBlock()
        this.#finishReason = event.response.finishReason
        for (const part of event.response.choice)
          if (part.type === 'image') this.#write({ ...filePart(part) })
        break
      case 'tool_result':
      case 'agent_tool_event':
        this.#result(event, '')
        break
      case 'tool_approval_request':
      case 'tool_approval_result':
        this.#approval(event.approval)
        break
      case 'tool_question_request':
      case 'tool_question_result':
        this.#hasQuestion = true
        this.#write({ type: 'data-question', id: event.question.id, data: event.question })
        break
      case 'final':
      case 'error':
      case 'run_status':
        this.#ending = event
    }
  }

  end(): void {
    const ending = this.#ending
    // A guardrail's refusal of the prompt is an answer that no model wrote.
    if (ending?.type === 'final' && !this.#step) this.#delta('text', ending.output)
    this.#endStep()
    if (ending?.type === 'final') {
      const finishReason = FINISH_REASONS.has(this.#finishReason ?? '') ? this.#finishReason : 'stop'
      this.#write({
        type: 'finish',
        finishReason,
        messageMetadata: { usage: ending.usage, cost: ending.cost },
      })
    } else if (ending?.type === 'error') this.#write({ type: 'error', errorText: ending.error.message })
    else if (ending?.status === 'cancelled') this.#write({ type: 'abort', reason: ending.reason })
    else if (ending?.status === 'paused') this.#write({ type: 'finish', finishReason: 'tool-calls' })
    else this.#write({ type: 'error', errorText: CUT_OFF })
  }

  #delta(type: 'text' | 'reasoning', delta: string): void {
    if (this.#block?.type !== type) {
      this.#endBlock()
      this.#block = { type, id: String(this.#blockCount++) }
      this.#write({ type: `${type}-start`, id: this.#block.id })
    }
    this.#write({ type: type === 'text' ? 'text-delta' : 'reasoning-delta', id: this.#block.id, delta })
  }

  /** A reader that attaches late misses the start of a call, and then gets it whole. */
  #callDelta({ id: toolCallId, name: toolName, argumentsDelta }: EventOf<'tool_call_delta'>): void {
    if (toolName !== undefined) {
      this.#endBlock()
      this.#streamingCalls.add(toolCallId)
      this.#write({ type: 'tool-input-start', toolCallId, toolName })
    }
    if (argumentsDelta && this.#streamingCalls.has(toolCallId))
      this.#write({ type: 'tool-input-delta', toolCallId, inputTextDelta: argumentsDelta })
  }

  #call(toolCallId: string, toolName: string, input: unknown): void {
    this.#write({ type: 'tool-input-available', toolCallId, toolName, input })
  }

  /** Whether a call of this turn may stay unsettled though its approvals are answered. */
  get #isTurnHeld(): boolean {
    return this.#hasQuestion || this.#step === 'approvals'
  }

  /** A sub-agent's call is shown only if it needs approval. */
  #approval(approval: StudioToolApproval): void {
    const { id, childRunId, internalCallId, callId, status } = approval
    this.#approvals.set(`${childRunId ?? ''} ${internalCallId}`, approval)
    if (status !== 'pending') {
      this.pending.delete(id)
      return
    }
    this.pending.set(id, approval)
    if (childRunId || this.#isTurnHeld) this.#askApart(approval)
    else this.#write({ type: 'tool-approval-request', approvalId: id, toolCallId: callId })
  }

  /**
   * A client sends its decisions once every call of the last step is settled, which a question or a call to a
   * sub-agent is not. So the approvals of such a turn are parts of their own, in a step after it.
   */
  #askApart({ id, toolName, args }: StudioToolApproval): void {
    if (this.#step !== 'approvals') this.#startStep('approvals')
    this.#ownParts.add(id)
    this.#call(id, toolName, JSON.parse(args))
    this.#write({ type: 'tool-approval-request', approvalId: id, toolCallId: id })
  }

  #result(event: AgentRunStreamEvent, runId: string): void {
    if (event.type === 'agent_tool_event') this.#result(event.event, event.runId)
    if (event.type !== 'tool_result') return
    const approval = this.#approvals.get(`${runId} ${event.internalCallId}`)
    const ownPart = approval && this.#ownParts.has(approval.id) ? approval.id : undefined
    const callPart = runId ? undefined : event.toolCallId
    const { result: text, structuredResult = [{ type: 'text', text }], isError } = event
    for (const toolCallId of [callPart, ownPart]) {
      if (toolCallId === undefined) continue
      // Only the part that holds the approval is valid as denied.
      const isDenied = approval?.status === 'rejected' && toolCallId === (ownPart ?? callPart)
      if (isDenied) this.#write({ type: 'tool-output-denied', toolCallId })
      else if (isError) this.#write({ type: 'tool-output-error', toolCallId, errorText: text })
      else this.#write({ type: 'tool-output-available', toolCallId, output: resultValue(structuredResult) })
    }
  }

  #startStep(step: 'turn' | 'approvals'): void {
    this.#endStep()
    this.#step = step
    this.#write({ type: 'start-step' })
  }

  #endStep(): void {
    this.#endBlock()
    this.#streamingCalls.clear()
    if (this.#step) this.#write({ type: 'finish-step' })
  }

  #endBlock(): void {
    if (this.#block) this.#write({ type: `${this.#block.type}-end`, id: this.#block.id })
    this.#block = undefined
  }

  #write(chunk: UiChunk): void {
    this.#chunks.push(chunk)
  }
}
