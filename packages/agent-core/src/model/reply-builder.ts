import type {
  LanguageModelV4File,
  LanguageModelV4ToolCall,
  LanguageModelV4Usage,
  SharedV4ProviderMetadata,
  LanguageModelV4StreamPart as StreamPart,
} from '@ai-sdk/provider'
import {
  type AssistantPart,
  type DeltaEvent,
  isRecord,
  type JsonValue,
  type ProviderMetadata,
  type ReasoningPart,
  type Source,
  type TextPart,
  type TurnEnded,
  toErrorInfo,
  type Usage,
} from '@greenroom/studio-types'
import { ModelStreamError } from '../errors.ts'
import { TextBuffer } from '../text-buffer.ts'
import { ChatCalls } from './chat-calls.ts'

export type ModelReply = Omit<TurnEnded, 'type' | 'turn'>

const CUT_OFF = "The model's stream ended before its answer was complete."

/** Throws unless the provider said that it had finished. Providers fill in `other` when it did not. */
export function assertFinished({ unified, raw }: { unified?: string; raw?: string } = {}): void {
  if (!unified || unified === 'interrupted' || (unified === 'other' && !raw))
    throw new ModelStreamError(CUT_OFF)
  if (unified === 'error')
    throw new ModelStreamError(`The model stopped with an error${raw ? ` (${raw})` : ''}.`)
}

interface Block {
  id: string
  part: TextPart | ReasoningPart
  text: TextBuffer
}

/** Folds the parts of a provider's stream into one assistant message. */
export class ReplyBuilder {
  readonly #turn: number
  #content: AssistantPart[] = []
  readonly #blocks: Block[] = []
  #open: Block[] = []
  readonly #sources: Source[] = []
  #rawArguments: Record<string, string> | undefined
  #chatCalls: ChatCalls | undefined
  #messageId: string | undefined
  #finish: Extract<StreamPart, { type: 'finish' }> | undefined

  constructor(turn: number) {
    this.#turn = turn
  }

  /** Gives the delta to show, if the part is one. */
  add(part: StreamPart): DeltaEvent | undefined {
    const turn = this.#turn
    switch (part.type) {
      case 'text-delta':
        this.#block('text', part).text.append(part.delta)
        return part.delta ? { type: 'text_delta', turn, delta: part.delta } : undefined
      case 'reasoning-delta':
        this.#block('reasoning', part).text.append(part.delta)
        return part.delta ? { type: 'reasoning_delta', turn, delta: part.delta } : undefined
      case 'tool-input-start':
        return { type: 'tool_call_delta', turn, id: part.id, name: part.toolName }
      case 'tool-input-delta':
        return { type: 'tool_call_delta', turn, id: part.id, argumentsDelta: part.delta }
      case 'text-start':
      case 'reasoning-start':
        this.#block(part.type === 'text-start' ? 'text' : 'reasoning', part)
        break
      case 'text-end':
      case 'reasoning-end': {
        const ended = this.#block(part.type === 'text-end' ? 'text' : 'reasoning', part)
        this.#open = this.#open.filter((block) => block !== ended)
        break
      }
      case 'tool-call':
        if (!part.providerExecuted) this.#call(part)
        break
      case 'file':
        this.#file(part)
        break
      case 'source':
        if (part.sourceType === 'url')
          this.#sources.push({ type: 'url', id: part.id, url: part.url, title: part.title })
        break
      case 'response-metadata':
        this.#messageId = part.id ?? this.#messageId
        break
      case 'raw':
        this.#chatCalls ??= new ChatCalls()
        this.#chatCalls.add(part.rawValue)
        break
      case 'finish':
        this.#finish = part
        break
      case 'error':
        throw part.error instanceof Error
          ? part.error
          : new ModelStreamError(`The provider reported an error: ${toErrorInfo(part.error).message}`)
    }
    return undefined
  }

  build(): ModelReply {
    if (!this.#finish) throw new ModelStreamError(CUT_OFF)
    const { usage, finishReason } = this.#finish
    assertFinished(finishReason)
    return Object.assign(this.content(), { usage: toUsage(usage), finishReason: finishReason.unified })
  }

  /** What the model has written. */
  content(): Pick<ModelReply, 'message' | 'sources' | 'rawArguments'> {
    this.#unfuseCalls()
    for (const { part, text } of this.#blocks) part.text = text.toString()
    const content = this.#content.filter((part) => !('text' in part) || part.text || part.providerMetadata)
    return {
      message: { role: 'assistant', content, id: this.#messageId },
      sources: this.#sources.length ? this.#sources : undefined,
      rawArguments: this.#rawArguments,
    }
  }

  #block(
    type: 'text' | 'reasoning',
    { id, providerMetadata }: { id: string; providerMetadata?: SharedV4ProviderMetadata },
  ): Block {
    let block = this.#open.findLast((open) => open.id === id && open.part.type === type)
    if (!block) {
      block = { id, part: type === 'text' ? { type, text: '' } : { type, text: '' }, text: new TextBuffer() }
      this.#open.push(block)
      this.#blocks.push(block)
      this.#content.push(block.part)
    }
    if (providerMetadata) {
      const { part } = block
      for (const [provider, fields] of Object.entries(stored(providerMetadata) ?? {})) {
        part.providerMetadata = {
          ...part.providerMetadata,
          [provider]: { ...part.providerMetadata?.[provider], ...fields },
        }
      }
    }
    return block
  }

  #unfuseCalls(): void {
    const given = this.#content.filter((part) => part.type === 'tool_call')
    if (!this.#chatCalls || this.#chatCalls.calls.length < Math.max(given.length, 2)) return
    this.#content = this.#content.filter((part) => part.type !== 'tool_call')
    this.#rawArguments = undefined
    for (const call of this.#chatCalls.calls) {
      this.#call({
        ...call,
        providerMetadata: given.find(({ id }) => id === call.toolCallId)?.providerMetadata,
      })
    }
  }

  /** History always gets an object and an id that is unique in its message, or the next request is refused. */
  #call({ toolCallId, toolName: name, input, providerMetadata }: LanguageModelV4ToolCall): void {
    const taken = this.#content.some((part) => part.type === 'tool_call' && part.id === toolCallId)
    const id = taken || !toolCallId ? `${toolCallId || 'call'}_${this.#content.length}` : toolCallId
    const args = parseArguments(input)
    if (!args) this.#rawArguments = { ...this.#rawArguments, [id]: input }
    this.#content.push({
      type: 'tool_call',
      id,
      function: { name, arguments: args ?? {} },
      providerMetadata: stored(providerMetadata),
    })
  }

  #file({ mediaType, data: file, providerMetadata }: LanguageModelV4File): void {
    if (!mediaType.startsWith('image')) return
    // v3 gives the bytes or their base64 without a tag.
    const data: string | Uint8Array | URL =
      typeof file === 'string' || file instanceof Uint8Array
        ? file
        : file.type === 'url'
          ? file.url
          : file.data
    const source =
      data instanceof URL
        ? { type: 'url' as const, url: data.href }
        : {
            type: 'base64' as const,
            mediaType,
            data: typeof data === 'string' ? data : Buffer.from(data).toString('base64'),
          }
    this.#content.push({ type: 'image', source, providerMetadata: stored(providerMetadata) })
  }
}

/** The same JSON, which the provider interface types as read-only. */
const stored = (metadata?: SharedV4ProviderMetadata) => metadata as ProviderMetadata | undefined

/** Far deeper values parse, but overflow the stack when they are copied or stored. */
const MAX_ARGUMENT_DEPTH = 128

function fitsDepth(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true
  return depth > 0 && Object.values(value).every((inner) => fitsDepth(inner, depth - 1))
}

function parseArguments(input: string): JsonValue | undefined {
  try {
    const args: JsonValue = JSON.parse(input.trim() || '{}')
    return isRecord(args) && fitsDepth(args, MAX_ARGUMENT_DEPTH) ? args : undefined
  } catch {
    return undefined
  }
}

export function toUsage({ inputTokens: input, outputTokens: output }: LanguageModelV4Usage): Usage {
  const inputTokens = input.total ?? 0
  const outputTokens = output.total ?? 0
  return {
    inputTokens,
    outputTokens,
    totalTokens: inputTokens + outputTokens,
    cachedInputTokens: input.cacheRead ?? 0,
    cacheCreationInputTokens: input.cacheWrite ?? 0,
    reasoningTokens: output.reasoning || undefined,
  }
}
