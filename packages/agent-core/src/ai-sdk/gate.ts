import { setImmediate as nextTick } from 'node:timers/promises'
import { isRecord } from '@greenroom/studio-types'
import { fromSdkTool, lastValue, type SdkTool } from '../tools/sdk-tool.ts'
import type { Tool } from '../tools/tool.ts'
import type { SdkToolOptions } from './sdk-types.ts'

/** A call that the SDK wants to make, and that has not been made. */
export interface Invocation {
  callId: string
  input: unknown
  proceed(input: unknown, signal: AbortSignal): Promise<unknown>
}

const keepers = new WeakMap<object, Keeper>()
const gates = new WeakSet<object>()
let onDuty = 0

/**
 * Stands for one `stream()` at the gates of all tools. It knows its calls by objects that the SDK hands on:
 * the signal, which a timeout replaces, the messages, which `prepareCall` may, and each call's input.
 */
export class Keeper {
  readonly hold: (invocation: Invocation) => Promise<unknown>

  constructor(hold: Keeper['hold']) {
    this.hold = hold
    onDuty++
  }

  recognise(key: unknown): void {
    if (isRecord(key)) keepers.set(key, this)
  }

  leave(): void {
    onDuty--
  }
}

function keeperOf(input: unknown, { abortSignal, messages = [] }: SdkToolOptions): Keeper | undefined {
  for (const key of [abortSignal, input, ...messages])
    if (isRecord(key) && keepers.has(key)) return keepers.get(key)
  return undefined
}

/**
 * The SDK has no hook that can hold a call back or stand in for it, so the tool's `execute` is wrapped in
 * place. A call that is no part of one of our runs goes through.
 */
export function gate(toolName: string, tool: SdkTool): void {
  const { execute } = tool
  if (typeof execute !== 'function' || gates.has(execute)) return
  const gated = (input: unknown, options?: SdkToolOptions, mayWait = true): unknown => {
    const keeper = options && keeperOf(input, options)
    if (!keeper) {
      // A call can get here before its input has come through the stream.
      if (!mayWait || !onDuty || !options?.abortSignal) return execute.call(tool, input, options)
      return nextTick().then(() => lastValue(gated(input, options, false)))
    }
    // The tool gets copies, or an agent that it passes them to would be taken for this run.
    const proceed: Invocation['proceed'] = (approved, signal) => {
      if (isRecord(input)) keepers.delete(input)
      const messages = options.messages?.map((message) => ({ ...message }))
      const abortSignal = AbortSignal.any([signal, options.abortSignal ?? signal])
      return lastValue(execute.call(tool, approved, { ...options, messages, abortSignal }))
    }
    return keeper.hold({ callId: options.toolCallId, input, proceed })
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
  return fromSdkTool(name, {
    ...tool,
    inputSchema: described(tool.inputSchema),
    execute: tool.execute ?? refuse,
  })
}

/** The SDK describes the schema to the model itself, so one that cannot, as Zod's before 4.2, need only validate. */
function described(schema: unknown): unknown {
  const standard: unknown = Object(schema)['~standard']
  if (!isRecord(standard) || standard.jsonSchema) return schema
  return { '~standard': { ...standard, jsonSchema: { input: () => ({ type: 'object' }) } } }
}
