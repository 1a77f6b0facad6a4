import type { JournalEvent, JournalEventOf, TurnEnded } from '../journal/events.ts'
import { knownCost, traceIdOf } from '../journal/run-record.ts'
import type { Projection } from '../journal/run-view.ts'
import type { RunRecord } from '../runs/store.ts'
import type { AgentRunStreamEvent } from '../runs/stream.ts'
import type { CompletionResponse, Source } from './completion.ts'
import { textOf, toolCallsOf } from './content.ts'
import type { AgentStreamEvent, AgentToolEvent, DeltaEvent } from './events.ts'
import type { AssistantMessage, Message, ToolResultPart } from './message.ts'
import type { GuardrailDecision, RunWarning } from './run.ts'

/** Providers may reuse a call id in a later turn. This id is unique in its run. */
export function internalCallId(turn: number, callId: string): string {
  return `${turn}:${callId}`
}

export function responseOf({ message, usage, finishReason, sources }: TurnEnded): CompletionResponse {
  return { choice: message.content, usage, finishReason, messageId: message.id, sources }
}

/** A finished message's reasoning and text, as the deltas that a live reader would have had. */
export function deltasOf(message: AssistantMessage, turn: number): DeltaEvent[] {
  return message.content.flatMap((part) =>
    (part.type === 'text' || part.type === 'reasoning') && part.text
      ? { type: `${part.type}_delta` as const, turn, delta: part.text }
      : [],
  )
}

export function resultFields(
  result: ToolResultPart,
): Pick<Extract<AgentStreamEvent, { type: 'tool_result' }>, 'result' | 'structuredResult' | 'isError'> {
  const isPlain = result.content.every((part) => part.type === 'text')
  return {
    result: textOf(result),
    structuredResult: isPlain ? undefined : result.content,
    isError: result.isError,
  }
}

type Call = Pick<AgentToolEvent, 'turn' | 'toolName' | 'toolCallId' | 'internalCallId'>

/** The stream of one agent run, and its response once it completes. */
export class AgentProjection implements Projection {
  readonly #run: RunRecord
  readonly #messages: Message[] = []
  readonly #guardrails: GuardrailDecision[] = []
  readonly #calls = new Map<string, { call: Call; args: string }>()
  #sources: Source[] | undefined
  #warnings: RunWarning[] | undefined

  constructor(run: RunRecord) {
    this.#run = run
  }

  project(event: JournalEvent, common: AgentRunStreamEvent[], replay: boolean): AgentRunStreamEvent[] {
    // A blocked prompt has no position, and must not reach a history by way of the response.
    if (event.position !== undefined && 'message' in event && event.message)
      this.#messages.push(event.message)
    switch (event.type) {
      case 'turn_start': {
        const { turn, model: modelInfo, toolCount, documentCount } = event
        const messageCount = event.sentCount ?? event.messageCount
        return [
          { type: 'turn_start', turn, historyCount: messageCount - 1 },
          { type: 'generation_start', turn, modelInfo, messageCount, toolCount, documentCount },
        ]
      }
      case 'turn_end':
        return this.#turnEnd(event, replay)
      case 'tool_start':
      case 'tool_end':
        return this.#tool(event)
      case 'guardrail':
        this.#guardrails.push(event.decision)
        return [{ type: 'guardrail_decision', turn: event.turn, decision: event.decision }]
      case 'warning':
        this.#warnings = [...(this.#warnings ?? []), event.warning]
        return common
      case 'run_end':
        return event.status === 'completed' ? [this.#final(event)] : common
      default:
        return common
    }
  }

  wrap(child: RunRecord, key: string, event: AgentRunStreamEvent): AgentRunStreamEvent {
    const { call } = this.#calls.get(key) ?? {}
    if (!call || child.kind !== 'agent') return { type: 'child_event', runId: child.id, key, event }
    return {
      type: 'agent_tool_event',
      ...call,
      runId: child.id,
      agentId: child.targetId,
      agentName: child.name,
      event: event as AgentStreamEvent,
    }
  }

  #turnEnd(event: JournalEventOf<'turn_end'>, replay: boolean): AgentStreamEvent[] {
    const { turn, message, firstDeltaMs, sources } = event
    const events: AgentStreamEvent[] = replay ? deltasOf(message, turn) : []
    if (sources) this.#sources = [...(this.#sources ?? []), ...sources]
    for (const source of sources ?? []) events.push({ type: 'source', turn, source })
    for (const toolCall of toolCallsOf(message)) {
      const call = {
        turn,
        toolName: toolCall.function.name,
        toolCallId: toolCall.id,
        internalCallId: internalCallId(turn, toolCall.id),
      }
      this.#calls.set(call.internalCallId, { call, args: JSON.stringify(toolCall.function.arguments) })
      events.push({ type: 'tool_call', turn, toolCall })
    }
    events.push({
      type: 'turn_end',
      turn,
      response: responseOf(event),
      firstDeltaMs,
      partial: message.partial,
    })
    return events
  }

  #tool(event: JournalEventOf<'tool_start' | 'tool_end'>): AgentStreamEvent[] {
    const known = this.#calls.get(internalCallId(event.turn, event.callId))
    if (!known) return []
    if (event.type === 'tool_end') {
      return event.message.content.map((result) => ({
        type: 'tool_result',
        ...known.call,
        args: known.args,
        ...resultFields(result),
        reused: event.reused,
        edited: event.edited,
      }))
    }
    if (event.args !== undefined) known.args = JSON.stringify(event.args)
    return [{ type: 'tool_start', ...known.call, args: known.args }]
  }

  #final({ output }: JournalEventOf<'run_end'>): AgentStreamEvent {
    const run = this.#run
    const answer = this.#messages.at(-1)
    return {
      type: 'final',
      runId: run.id,
      output: typeof output === 'string' ? output : answer ? textOf(answer) : '',
      usage: run.usage,
      cost: knownCost(run),
      messages: this.#messages,
      trace: { traceId: traceIdOf(run) },
      guardrails: this.#guardrails,
      sources: this.#sources,
      warnings: this.#warnings,
    }
  }
}
