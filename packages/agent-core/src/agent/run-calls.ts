import {
  abandon,
  internalCallId,
  isQuestion,
  type JsonValue,
  type RecordedCall,
  type ResultPart,
  type StudioToolApproval,
  textOf,
  toErrorInfo,
  toolMessage,
} from '@greenroom/studio-types'
import { forEachLimited } from '../concurrency.ts'
import { AgentError, PromptCancelledError, ToolApprovalRequiredError, ValidationError } from '../errors.ts'
import { asksToRunLive, LIVE_CALL_REASON } from '../forks/live-gate.ts'
import { RecordedError, reusableResult } from '../forks/recorded-result.ts'
import { type OpenCall, stopRun } from '../journal/end-run.ts'
import { RunPaused } from '../journal/run-scope.ts'
import { invokeTool, toResultContent } from '../tools/invoke-tool.ts'
import { pauseFields } from '../tools/pause-fields.ts'
import type { ApprovalContext, ApprovalPolicy, CallContext, Tool } from '../tools/tool.ts'
import type { AgentRun } from './agent-run.ts'
import { toolControl } from './hooks.ts'

/**
 * Gives each call of a turn exactly one result, whatever the tool's source. Calls that need no approval go
 * first, so that a run which asks has nothing else under way. Throws `RunPaused` if any call still waits.
 */
export async function runCalls(run: AgentRun, open: OpenCall[]): Promise<void> {
  const limit = run.options.toolConcurrency ?? run.config.toolConcurrency
  const groups: Record<ToolCall['gate'], ToolCall[]> = { free: [], decided: [], asking: [] }
  for (const call of open.map((each) => new ToolCall(run, each))) {
    if (await call.prepare()) groups[call.gate].push(call)
  }
  const { free, decided, asking } = groups
  let paused: RunPaused | undefined
  const execute = (call: ToolCall): Promise<void> =>
    call.execute().catch((error) => {
      if (!(error instanceof RunPaused)) throw error
      paused = error
    })
  await forEachLimited([...free, ...decided], limit, execute)
  if (asking.length) await forEachLimited(asking, limit, execute)
  if (paused) throw paused
}

class ToolCall {
  readonly #run: AgentRun
  readonly #open: OpenCall
  readonly #context: CallContext
  readonly #key: string
  readonly #toolName: string
  #tool: Tool | undefined
  #args: unknown
  /** Set if the call needs approval. A new request is made only when it is put, so that its time starts then. */
  #approval: (() => StudioToolApproval) | undefined
  gate: 'free' | 'decided' | 'asking' = 'free'

  constructor(run: AgentRun, open: OpenCall) {
    const { scope, signal, options } = run
    const { turn, call } = open
    this.#run = run
    this.#open = open
    this.#key = internalCallId(turn, call.id)
    this.#toolName = call.function.name
    this.#context = {
      scope,
      signal,
      turn,
      runId: scope.id,
      callId: call.id,
      agentId: scope.start?.targetId ?? run.config.id,
      sessionId:
        scope.journal.root.start?.session?.id ?? scope.journal.root.start?.options?.memory?.sessionId,
      userId: options.userId,
      context: options.metadata,
      price: run.input.price,
    }
  }

  /** Finds the tool, checks the arguments and works out whether to ask. Gives `false` if that ended the call. */
  async prepare(): Promise<boolean> {
    const { scope, agent } = this.#run
    const { call, started } = this.#open
    const wasRetrieved = (): boolean | undefined =>
      scope.last('retrieval_end')?.tools.some(({ name }) => name === this.#toolName)
    const found =
      agent.tools.get(this.#toolName) ?? (wasRetrieved() ? agent.findTool(this.#toolName) : undefined)
    const tool = found && (scope.journal.host.replaceTool?.(found) ?? found)
    const raw = scope.last('turn_end')?.rawArguments?.[call.id]
    try {
      if (!tool)
        throw new AgentError(
          'ToolNotFoundError',
          'unknown_tool',
          `There is no tool named ${JSON.stringify(this.#toolName)}.`,
        )
      if (typeof raw === 'string') throw new ValidationError('The arguments were not a valid JSON object.')
      this.#args = await tool.parse(structuredClone(call.function.arguments))
    } catch (error) {
      this.#withdraw()
      return this.#fail(error)
    }
    this.#tool = tool

    const pause = scope.pauses.get(this.#key)
    if (pause && !isQuestion(pause)) {
      this.#approval = () => pause
      this.gate = pause.status === 'pending' ? 'asking' : 'decided'
    }
    if (pause || started) return true

    const action = await this.#run.hook('onToolCall', { ...this.#fields(), tool: toolControl })
    if (action?.action === 'skip') return this.#end(action.reason)
    const recorded = !tool.local && reusableResult(scope, call.id)
    if (recorded) return this.#reuse(recorded)
    const demanded =
      !tool.local && asksToRunLive(scope, tool)
        ? { reason: LIVE_CALL_REASON }
        : action?.action === 'approve' && action
    const policy = demanded ? { ...tool.approval, ...demanded, when: undefined } : tool.approval
    if (!policy) return true
    try {
      if (policy.when && !(await policy.when(this.#approvalContext()))) return true
      const texts = { reason: this.#text(policy.reason), rejectMessage: this.#text(policy.rejectMessage) }
      this.#approval = () => ({
        ...pauseFields(this.#context, this.#toolName, call.function.arguments, policy.timeoutMs),
        ...texts,
      })
      this.gate = 'asking'
      return true
    } catch (error) {
      return this.#fail(error)
    }
  }

  async execute(): Promise<void> {
    const { scope, config, signal } = this.#run
    const { turn, call, started } = this.#open
    const tool = this.#tool
    if (!tool) return
    const decision = this.#approval && (await scope.ask(this.#approval()))
    const approval = decision && !isQuestion(decision) ? decision : undefined
    if (approval && approval.status !== 'approved') return this.#refuse(approval)

    const edited: JsonValue | undefined =
      approval?.editedArgs === undefined ? undefined : JSON.parse(approval.editedArgs)
    let content: string | ResultPart[]
    if (!started) {
      scope.record({
        type: 'tool_start',
        turn,
        callId: call.id,
        toolName: tool.name,
        args: edited,
        resumable: tool.resumable,
      })
      await this.#run.checkpoint()
    }
    try {
      if (edited !== undefined) this.#args = await tool.parse(structuredClone(edited))
      content = toResultContent(await invokeTool(tool, this.#args, this.#context, config.toolTimeoutMs))
    } catch (error) {
      const endsRun =
        error instanceof RunPaused || error instanceof ToolApprovalRequiredError || signal.aborted
      if (endsRun) throw error
      this.#withdraw()
      await this.#fail(error, approval)
      return
    }
    this.#end(content, approval)
    await this.#run.hook('onToolResult', {
      ...this.#fields(),
      result: typeof content === 'string' ? content : textOf({ content }),
    })
  }

  /** A call that has failed, as when its tool went away while it waited, leaves no child run and nothing to decide. */
  #withdraw(): void {
    const { scope } = this.#run
    const child = scope.children.get(this.#key)
    if (child) stopRun(child, 'cancelled')
    const pause = scope.pauses.get(this.#key)
    if (pause?.status === 'pending') scope.record({ type: 'pause_end', pause: abandon(pause, 'cancelled') })
  }

  #reuse({ result, isError }: RecordedCall): false {
    const { turn, call } = this.#open
    const message = toolMessage(call, result, isError)
    const error = isError ? toErrorInfo(new RecordedError(textOf(message))) : undefined
    const toolName = this.#toolName
    this.#run.scope.record({
      type: 'tool_end',
      turn,
      callId: call.id,
      toolName,
      message,
      error,
      reused: true,
    })
    return false
  }

  #refuse({ status, decisionReason, rejectMessage = 'The call was rejected.' }: StudioToolApproval): void {
    if (status === 'cancelled') throw new PromptCancelledError()
    const rejection = decisionReason ? `The call was rejected: ${decisionReason}` : rejectMessage
    const message =
      status === 'timed_out' ? 'Nobody approved the call in time, so it did not run.' : rejection
    this.#end(message, undefined, new AgentError('ToolRejectedError', status, message))
  }

  async #fail(error: unknown, approval?: StudioToolApproval): Promise<false> {
    const text =
      error instanceof RecordedError ? error.message : `ToolCallError: ${toErrorInfo(error).message}`
    this.#end(text, approval, error ?? 'undefined')
    await this.#run.hook('onToolError', { ...this.#fields(), error })
    return false
  }

  /** The model is told when a person changed the arguments, since its own call stays as it wrote it. */
  #end(result: string | ResultPart[], approval?: StudioToolApproval, error?: unknown): false {
    const { turn, call } = this.#open
    const message = toolMessage(call, result, error !== undefined)
    if (approval?.editedArgs !== undefined) {
      const text = `A person edited the arguments to ${approval.editedArgs} before the call ran. Its result:\n`
      for (const part of message.content) part.content = [{ type: 'text', text }, ...part.content]
    }
    this.#run.scope.record({
      type: 'tool_end',
      turn,
      callId: call.id,
      toolName: this.#toolName,
      message,
      error: error === undefined ? undefined : toErrorInfo(error),
    })
    return false
  }

  #fields(): { turn: number; toolName: string; callId: string; args: unknown } {
    return { turn: this.#open.turn, toolName: this.#toolName, callId: this.#open.call.id, args: this.#args }
  }

  #approvalContext(): ApprovalContext<unknown> {
    const { agentId, runId, sessionId, userId, context } = this.#context
    return { ...this.#fields(), run: { agentId, runId, sessionId, userId, context } }
  }

  #text(text: ApprovalPolicy['reason']): string | undefined {
    return typeof text === 'function' ? text(this.#approvalContext()) : text
  }
}
