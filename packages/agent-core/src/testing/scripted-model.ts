import { setTimeout as sleep } from 'node:timers/promises'
import type { LanguageModelV4CallOptions, LanguageModelV4StreamPart as StreamPart } from '@ai-sdk/provider'
import type { JsonValue } from '@greenroom/studio-types'
import type { CompletionModel } from '../model/model.ts'

export interface ScriptedTurn {
  reasoning?: string
  /** A string is streamed word by word, and a list one item a delta. */
  text?: string | string[]
  /** `args` as a string is sent as it is, which is how to script broken JSON. */
  calls?: { name: string; args?: JsonValue; id?: string }[]
  /** Defaults to one token for four characters. */
  usage?: { input: number; output: number }
  /** Before each delta. */
  delayMs?: number
  /** Fails the stream after its text. */
  error?: unknown
}

export interface ScriptedMessage {
  role: 'system' | 'user' | 'assistant' | 'tool'
  text: string
}

export interface ScriptedRequest {
  /** The text of the latest user message. */
  prompt: string
  /** The tool results since that message. */
  results: { toolName: string; text: string; isError: boolean }[]
  /** How many times the model has answered since that message. */
  step: number
  messages: ScriptedMessage[]
  toolNames: string[]
  signal?: AbortSignal
}

type Reply = string | ScriptedTurn

/** A list gives the replies to one prompt in order, so it holds across runs and restarts. */
export type Script = Reply | Reply[] | ((request: ScriptedRequest) => Reply | Promise<Reply>)

export interface ScriptedModelOptions {
  modelId?: string
  delayMs?: number
}

/** A model that needs no key or network, for tests and demos. */
export function scriptedModel(script: Script, options: ScriptedModelOptions = {}): CompletionModel {
  return {
    specificationVersion: 'v4',
    provider: 'scripted',
    modelId: options.modelId ?? 'scripted',
    async doStream(call: unknown) {
      const request = toRequest(call as LanguageModelV4CallOptions)
      const reply = typeof script === 'function' ? await script(request) : [script].flat()[request.step]
      if (reply === undefined) throw new Error(`The script has no reply for model call ${request.step + 1}.`)
      const turn = typeof reply === 'string' ? { text: reply } : reply
      return { stream: toStream(partsOf(turn, request), turn.delayMs ?? options.delayMs, request.signal) }
    },
  }
}

function toRequest({ prompt, tools = [], abortSignal }: LanguageModelV4CallOptions): ScriptedRequest {
  const messages = prompt.map(({ role, content }) => ({
    role,
    text: typeof content === 'string' ? content : content.map(textOfPart).join(''),
  }))
  const asked = prompt.findLastIndex(({ role }) => role === 'user')
  const since = prompt.slice(asked + 1)
  const results = since.flatMap((message) =>
    message.role === 'tool' ? message.content.filter((part) => part.type === 'tool-result') : [],
  )
  return {
    prompt: messages[asked]?.text ?? '',
    results: results.map((part) => ({
      toolName: part.toolName,
      text: textOfPart(part),
      isError: part.output.type === 'error-text',
    })),
    step: since.filter(({ role }) => role === 'assistant').length,
    messages,
    toolNames: tools.map(({ name }) => name),
    signal: abortSignal,
  }
}

function textOfPart(
  part: Exclude<LanguageModelV4CallOptions['prompt'][number]['content'], string>[number],
): string {
  if (part.type === 'text') return part.text
  if (part.type !== 'tool-result' || !('value' in part.output)) return ''
  return typeof part.output.value === 'string' ? part.output.value : JSON.stringify(part.output.value)
}

const words = (text: string | string[] = []): string[] =>
  typeof text === 'string' ? (text.match(/\s*\S+|\s+/g) ?? []) : text
const tokens = (texts: string[]): number => Math.ceil(texts.reduce((sum, text) => sum + text.length, 0) / 4)

/** With its start and end, which the AI SDK's own loop insists on. */
function* blockOf(id: 'text' | 'reasoning', deltas: string[]): Generator<StreamPart> {
  if (!deltas.length) return
  yield { type: `${id}-start`, id }
  for (const delta of deltas) yield { type: `${id}-delta`, id, delta }
  yield { type: `${id}-end`, id }
}

function* partsOf(turn: ScriptedTurn, request: ScriptedRequest): Generator<StreamPart> {
  const text = words(turn.text)
  yield* blockOf('reasoning', words(turn.reasoning))
  yield* blockOf('text', text)
  if (turn.error) yield { type: 'error', error: turn.error }
  const calls = (turn.calls ?? []).map(({ name, args = {}, id }, index) => ({
    type: 'tool-call' as const,
    toolCallId: id ?? `call_${request.messages.length}_${index}`,
    toolName: name,
    input: typeof args === 'string' ? args : JSON.stringify(args),
  }))
  yield* calls
  const { input, output } = turn.usage ?? {
    input: tokens(request.messages.map((message) => message.text)),
    output: tokens([...text, ...calls.map((call) => call.input)]),
  }
  yield {
    type: 'finish',
    finishReason: { unified: calls.length ? 'tool-calls' : 'stop', raw: undefined },
    usage: {
      inputTokens: { total: input, noCache: input, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: output, text: output, reasoning: 0 },
    },
  }
}

function toStream(
  parts: Iterator<StreamPart>,
  delayMs: number | undefined,
  signal?: AbortSignal,
): ReadableStream<StreamPart> {
  const next = (controller: ReadableStreamDefaultController<StreamPart>): void => {
    let part = parts.next()
    // The edges of a block take no time.
    for (; !part.done && /-(start|end)$/.test(part.value.type); part = parts.next())
      controller.enqueue(part.value)
    if (part.done) controller.close()
    else controller.enqueue(part.value)
  }
  return new ReadableStream(
    { pull: delayMs ? (controller) => sleep(delayMs, controller, { signal }).then(next) : next },
    { highWaterMark: 0 },
  )
}
