import { fromSdkTool, lastValue, type SdkTool } from '../tools/sdk-tool.ts'
import type { Tool } from '../tools/tool.ts'
import type { SdkToolOptions } from './sdk-types.ts'

/** A call that the SDK wants to make, and that has not been made. */
export interface Invocation {
  callId: string
  input: unknown
  proceed(input: unknown, signal: AbortSignal): Promise<unknown>
}

type Keeper = (invocation: Invocation) => Promise<unknown>

/** By the signal and the messages of one `stream()`, which the SDK hands on to that call's tools. */
const keepers = new WeakMap<object, Keeper>()
const gates = new WeakSet<object>()

/** Either may be replaced on the way: the signal by a timeout, and the messages by `prepareCall`. */
export function keepGates(signal: AbortSignal, messages: object[], keeper: Keeper): void {
  for (const key of [signal, ...messages]) keepers.set(key, keeper)
}

function keeperOf({ abortSignal, messages = [] }: Partial<SdkToolOptions> = {}): Keeper | undefined {
  for (const key of [abortSignal, ...messages]) if (key && keepers.has(key)) return keepers.get(key)
  return undefined
}

/**
 * The SDK has no hook that can hold a call back or stand in for it, so the tool's `execute` is wrapped in
 * place. A call that is no part of one of our runs goes straight through.
 */
export function gate(toolName: string, tool: SdkTool): void {
  const { execute } = tool
  if (typeof execute !== 'function' || gates.has(execute)) return
  const gated = (input: unknown, options: SdkToolOptions): unknown => {
    const keeper = keeperOf(options)
    if (!keeper) return execute.call(tool, input, options)
    // The tool gets copies, or an agent that it passes them to would be taken for this run.
    const proceed: Invocation['proceed'] = (approved, signal) =>
      lastValue(
        execute.call(tool, approved, {
          ...options,
          messages: options.messages?.map((message) => ({ ...message })),
          abortSignal: AbortSignal.any([signal, options.abortSignal ?? signal]),
        }),
      )
    return keeper({ callId: options.toolCallId, input, proceed })
  }
  gates.add(gated)
  if (!Reflect.set(tool, 'execute', gated))
    throw new TypeError(`The tool ${toolName} is frozen, so its calls cannot be recorded before they run.`)
}

/** An agent may have a tool that the provider runs, or one that only ends its loop. */
export function toTool(name: string, tool: SdkTool): Tool {
  const refuse = (): never => {
    throw new TypeError(`The tool ${name} has no execute function.`)
  }
  return fromSdkTool(name, { ...tool, execute: tool.execute ?? refuse })
}
