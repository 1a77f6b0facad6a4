import {
  type AgentRunStreamEvent,
  resultValue,
  type StudioToolApproval,
  type UiChunk,
} from '@greenroom/studio-types'
import { filePart } from './file-part.ts'
import { uiFieldsOf } from './prompt.ts'

type EventOf<Type> = Extract<AgentRunStreamEvent, { type: Type }>

const CUT_OFF = 'The run was interrupted before it had finished.'
const FINISH_REASONS = new Set(['length', 'content-filter', 'tool-calls'])

/** Turns the events of one agent run, from its start, into the chunks of one UI message. */
export class ChunkWriter {
  /** The ids of the approvals that wait. */
  readonly pending: Set<string> = new Set()
  #chunks: UiChunk[] = []
  #block: { type: 'text' | 'reasoning'; id: string } | undefined
  #blockCount = 0
  #step: 'turn' | 'nested' | undefined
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

  /**
   * A sub-agent's call is shown only if it needs approval. It then has a step of its own, since a client sends
   * its decisions once every call of the last step is settled, and the call to the sub-agent is not.
   */
  #approval(approval: StudioToolApproval): void {
    const { id, childRunId, internalCallId, callId, toolName, args, status } = approval
    this.#approvals.set(`${childRunId ?? ''} ${internalCallId}`, approval)
    if (status !== 'pending') {
      this.pending.delete(id)
      return
    }
    this.pending.add(id)
    if (childRunId && this.#step !== 'nested') this.#startStep('nested')
    if (childRunId) this.#call(id, toolName, JSON.parse(args))
    this.#write({ type: 'tool-approval-request', approvalId: id, toolCallId: childRunId ? id : callId })
  }

  #result(event: AgentRunStreamEvent, runId: string): void {
    if (event.type === 'agent_tool_event') this.#result(event.event, event.runId)
    if (event.type !== 'tool_result') return
    const approval = this.#approvals.get(`${runId} ${event.internalCallId}`)
    const toolCallId = runId ? approval?.id : event.toolCallId
    if (toolCallId === undefined) return
    const { result: text, structuredResult = [{ type: 'text', text }], isError } = event
    if (approval?.status === 'rejected') this.#write({ type: 'tool-output-denied', toolCallId })
    else if (isError) this.#write({ type: 'tool-output-error', toolCallId, errorText: text })
    else this.#write({ type: 'tool-output-available', toolCallId, output: resultValue(structuredResult) })
  }

  #startStep(step: 'turn' | 'nested'): void {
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
