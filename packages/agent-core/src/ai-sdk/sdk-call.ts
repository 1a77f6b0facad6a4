import { setImmediate as nextTick } from 'node:timers/promises'
import { internalCallId, isQuestion, resultValue, toolCallsOf } from '@greenroom/studio-types'
import { Agent } from '../agent/agent.ts'
import { AgentRun } from '../agent/agent-run.ts'
import { runCalls } from '../agent/run-calls.ts'
import { untilAborted } from '../concurrency.ts'
import { ModelStreamError } from '../errors.ts'
import { type OpenCall, openCalls } from '../journal/end-run.ts'
import { modelOutput } from '../tools/model-output.ts'
import type { SdkTool } from '../tools/sdk-tool.ts'
import type { Tool } from '../tools/tool.ts'
import { ToolSet } from '../tools/tool-set.ts'
import { gate, type Invocation, Keeper, toTool } from './gate.ts'
import { SdkSteps } from './sdk-steps.ts'
import type { SdkAgent, SdkCallParameters, SdkResult } from './sdk-types.ts'

/** What the tool itself gave or threw, if it ran as the model called it. */
type Held = Invocation & { outcome?: Promise<unknown> }

/** One `stream()` of an SDK agent. Each call that reaches a gate is run as any agent's is, and then answered. */
export class SdkCall {
  readonly #run: AgentRun
  readonly #steps: SdkSteps
  /** The same run, with tools that let the SDK's held calls go ahead. */
  readonly #gated: AgentRun
  readonly #held = new Map<string, Held>()
  readonly #failure = new AbortController()
  readonly #signal: AbortSignal

  constructor(run: AgentRun) {
    this.#run = run
    this.#steps = new SdkSteps(run)
    this.#signal = AbortSignal.any([run.signal, this.#failure.signal])
    const agent = new Agent({ ...run.config, tools: new ToolSet() })
    this.#gated = new AgentRun(agent, run.scope, { ...run.input, signal: this.#signal })
  }

  async stream(sdk: SdkAgent, messages: object[], startsWithTools: boolean): Promise<void> {
    const signal = this.#signal
    const call: SdkCallParameters = {
      messages,
      options: this.#run.options.metadata?.options,
      abortSignal: signal,
      // A transform is shown the tools as `prepareCall` left them, and each part before its step is finished.
      experimental_transform: ({ tools }) => {
        this.#admit(tools)
        return new TransformStream({
          transform: (part, controller) => {
            if (part.type === 'tool-call') keeper.recognise(part.input)
            this.#guard(() => this.#steps.add(part))
            controller.enqueue(part)
          },
        })
      },
      onStepFinish: (step) => this.#guard(() => this.#steps.finish(step)),
    }
    const keeper = new Keeper((invocation) => this.#invoke(invocation))
    const inputs = openCalls(this.#run.scope).map((open) => open.call.function.arguments)
    for (const key of [signal, ...messages, ...inputs]) keeper.recognise(key)
    try {
      this.#admit(sdk.tools)
      if (!startsWithTools) this.#steps.openTurn()
      await untilAborted(this.#drain(sdk.stream(call as never) as PromiseLike<SdkResult>), signal)
    } catch (error) {
      this.#failure.abort(error)
      throw error
    } finally {
      keeper.leave()
    }
  }

  async #drain(started: PromiseLike<SdkResult>): Promise<void> {
    const { scope } = this.#run
    const result = await started
    for await (const part of result.fullStream) {
      if (part.type === 'error') throw part.error
      if (part.type === 'abort')
        throw new ModelStreamError(`The agent gave up: ${part.reason ?? 'it was aborted'}`)
    }
    if (scope.openTurn !== undefined)
      throw new ModelStreamError("The agent's stream ended before its answer was complete.")
    // Rejects if the answer does not fit the agent's `output`.
    const reply = scope.last('turn_end')?.message
    const isAnswer = reply && toolCallsOf(reply).length === 0
    if (isAnswer && scope.last('turn_report')?.finishReason === 'stop') await result.output
  }

  /** The SDK swallows what its callbacks throw, and would go on. */
  #guard(work: () => void): void {
    try {
      if (!this.#signal.aborted) work()
    } catch (error) {
      this.#failure.abort(error)
    }
  }

  #admit(tools: SdkAgent['tools'] = {}): void {
    for (const [name, tool] of Object.entries(tools)) {
      gate(name, tool)
      const own = this.#run.agent.tools.get(name) ?? toTool(name, tool)
      this.#gated.agent.tools.add([this.#standIn(own, tool)])
    }
  }

  /** The SDK has checked the arguments and seen to the approval. */
  #standIn(own: Tool, { toModelOutput }: SdkTool): Tool {
    return {
      ...own,
      approval: undefined,
      parse: async (args) => args,
      execute: async (args, { scope, turn, callId, signal }) => {
        const key = internalCallId(turn, callId)
        const held = this.#held.get(key)
        if (!held) throw new TypeError(`The agent did not ask to run ${own.name}.`)
        const pause = scope.pauses.get(key)
        const isEdited = pause && !isQuestion(pause) && pause.editedArgs !== undefined
        const input = isEdited ? await own.parse(args) : held.input
        const outcome = held.proceed(input, signal)
        if (!isEdited) held.outcome = outcome
        return modelOutput(toModelOutput, { toolCallId: callId, input, output: await outcome })
      },
    }
  }

  async #invoke(held: Held): Promise<unknown> {
    const { scope } = this.#run
    let open: OpenCall | undefined
    try {
      // The rest of the model's answer is still on its way through the SDK's streams.
      await nextTick()
      this.#signal.throwIfAborted()
      this.#steps.closeTurn()
      open = this.#claim(held)
      await runCalls(this.#gated, [open])
      this.#steps.noteToolEnd()
    } catch (error) {
      this.#failure.abort(error)
      throw error
    }
    const { id } = open.call
    const end = scope.events.findLast((event) => event.type === 'tool_end' && event.callId === id)
    if (end?.type !== 'tool_end') throw this.#signal.reason
    if (end.error) throw new Error(end.error.message)
    return held.outcome ?? resultValue(end.message.content.flatMap(({ content }) => content))
  }

  #claim(held: Held): OpenCall {
    const keyOf = ({ turn, call }: OpenCall): string => internalCallId(turn, call.id)
    const open = openCalls(this.#run.scope).find(
      (each) => each.call.id === held.callId && !this.#held.has(keyOf(each)),
    )
    if (!open)
      throw new ModelStreamError(
        `The agent ran a call, ${JSON.stringify(held.callId)}, that is not one of its last answer.`,
      )
    this.#held.set(keyOf(open), held)
    return open
  }
}
