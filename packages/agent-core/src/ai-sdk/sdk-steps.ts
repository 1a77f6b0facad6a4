import type { LanguageModelV4StreamPart } from '@ai-sdk/provider'
import { noUsage, toErrorInfo, toolMessage } from '@greenroom/studio-types'
import type { AgentRun } from '../agent/agent-run.ts'
import { requestSetup } from '../agent/request-setup.ts'
import { warnIfCutShort } from '../agent/take-turn.ts'
import { AgentError, MaxTurnsError, ModelStreamError } from '../errors.ts'
import { type OpenCall, openCalls } from '../journal/end-run.ts'
import type { RunScope } from '../journal/run-scope.ts'
import { modelInfo } from '../model/model.ts'
import { assertFinished, ReplyBuilder, toUsage } from '../model/reply-builder.ts'
import type { SdkPart, SdkStep } from './sdk-types.ts'

/** Gives a call a result that no tool of ours made. With a `code`, it is an error. */
export function endCall(scope: RunScope, { turn, call }: OpenCall, text: string, code?: string): void {
  scope.record({
    type: 'tool_end',
    turn,
    callId: call.id,
    toolName: call.function.name,
    message: toolMessage(call, text, code !== undefined),
    error: code === undefined ? undefined : { name: 'ToolCallError', code, message: text },
  })
}

/** Writes the steps of an SDK stream into the journal as turns. */
export class SdkSteps {
  readonly #run: AgentRun
  /** Of the turn that is open. */
  #reply: ReplyBuilder | undefined
  #turn = 0
  /** When the SDK was last free to call the model. */
  #startedAt = Date.now()
  #firstDeltaMs: number | undefined
  /** By call id, what the SDK made of a call by itself. It waits here until the turn has ended. */
  readonly #settled = new Map<string, { text: string; code?: string }>()
  readonly #asked = new Set<string>()

  constructor(run: AgentRun) {
    this.#run = run
  }

  openTurn(): void {
    if (this.#reply) return
    const { scope, agent, options } = this.#run
    this.#settle()
    this.#turn = (scope.last('turn_start')?.turn ?? 0) + 1
    if (options.maxTurns && this.#turn > options.maxTurns) throw new MaxTurnsError(options.maxTurns)
    this.#reply = new ReplyBuilder(this.#turn)
    this.#firstDeltaMs = undefined
    const { hash, setup } = requestSetup(agent, true)
    scope.journal.host.keepSetup?.(hash, setup)
    scope.record({
      type: 'turn_start',
      turn: this.#turn,
      model: modelInfo(agent.config.model),
      setup: hash,
      messageCount: scope.messageCount,
      toolCount: setup.tools.length,
      documentCount: 0,
    })
    scope.tracer?.describe(scope, { ...setup, chatHistory: this.#run.thread() })
  }

  /** A turn ends before its first tool starts, and so before the SDK ends its step. */
  closeTurn(): void {
    if (!this.#reply) return
    const fields = { usage: noUsage, cost: 0, firstDeltaMs: this.#firstDeltaMs, reportFollows: true } as const
    this.#run.scope.record({ type: 'turn_end', turn: this.#turn, ...this.#reply.content(), ...fields })
    this.#reply = undefined
  }

  noteToolEnd(): void {
    if (!this.#turn) this.#startedAt = Date.now()
  }

  add(part: SdkPart): void {
    if ('providerExecuted' in part && part.providerExecuted) return
    switch (part.type) {
      case 'start-step':
        this.openTurn()
        return
      case 'text-delta':
      case 'reasoning-delta':
        this.#write({ ...part, delta: part.text })
        return
      case 'file':
        this.#write({
          ...part,
          mediaType: part.file.mediaType,
          data: { type: 'data', data: part.file.base64 },
        })
        return
      case 'tool-call':
        if (!this.#reply)
          throw new ModelStreamError(
            'This version of the AI SDK ran a tool before the model had finished. Upgrade it.',
          )
        this.#write({
          ...part,
          input: typeof part.input === 'string' ? part.input : JSON.stringify(part.input ?? {}),
        })
        return
      case 'tool-result':
        if (this.#isOpen(part.toolCallId))
          throw new AgentError(
            'UnrecordedCallError',
            'outcome_unknown',
            `The agent ran ${part.toolName} before its start could be stored.`,
          )
        return
      case 'tool-error':
        this.#note(part.toolCallId, `ToolCallError: ${toErrorInfo(part.error).message}`, 'tool_error')
        return
      case 'tool-approval-request':
        if (part.toolCall.providerExecuted)
          throw new AgentError(
            'UnsupportedError',
            'unsupported',
            `The provider runs ${part.toolCall.toolName}, so it cannot be approved here.`,
          )
        if (!part.isAutomatic) this.#asked.add(part.toolCall.toolCallId)
        return
      case 'tool-approval-response':
        if (!part.approved)
          this.#note(part.toolCall.toolCallId, part.reason ?? 'The call was rejected.', 'rejected')
        return
      case 'error':
      case 'abort':
      case 'finish-step':
        return
      default:
        this.#write(part)
    }
  }

  finish({ model, usage: used, finishReason, rawFinishReason, response }: SdkStep): void {
    const { scope, config, input } = this.#run
    assertFinished({ unified: finishReason, raw: rawFinishReason })
    this.closeTurn()
    this.#settle()
    const { cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite } = used.inputTokenDetails
    const usage = toUsage({
      inputTokens: { total: used.inputTokens, noCache: undefined, cacheRead, cacheWrite },
      outputTokens: {
        total: used.outputTokens,
        text: undefined,
        reasoning: used.outputTokenDetails.reasoningTokens,
      },
    })
    const approvals = response.messages
      .flatMap(({ content }) => (typeof content === 'string' ? [] : content))
      .filter(
        ({ type, toolCallId }) => type === 'tool-approval-request' && this.#asked.has(String(toolCallId)),
      )
    Object.assign(config.model, { provider: model.provider, modelId: model.modelId })
    scope.record({
      type: 'turn_report',
      turn: this.#turn,
      model: modelInfo(config.model),
      usage,
      cost: input.price?.(config.model, usage),
      finishReason,
      startedAt: this.#startedAt,
      approvals: approvals.length ? approvals : undefined,
    })
    warnIfCutShort(scope, finishReason)
    this.#startedAt = Date.now()
  }

  #write(part: LanguageModelV4StreamPart): void {
    const delta = this.#reply?.add(part)
    if (!delta) return
    this.#firstDeltaMs ??= Date.now() - this.#startedAt
    this.#run.scope.stream(delta)
  }

  /** A call that went through its gate has its result already. */
  #note(callId: string, text: string, code: string): void {
    if (this.#isOpen(callId)) this.#settled.set(callId, { text, code })
    // The results of approved calls come before the first step, whose turn may not be opened over them.
    if (!this.#reply) this.#settle()
  }

  #isOpen(callId: string): boolean {
    return this.#reply !== undefined || openCalls(this.#run.scope).some(({ call }) => call.id === callId)
  }

  #settle(): void {
    const { scope } = this.#run
    for (const open of this.#settled.size ? openCalls(scope) : []) {
      const result = this.#settled.get(open.call.id)
      if (result) endCall(scope, open, result.text, result.code)
    }
    this.#settled.clear()
  }
}
