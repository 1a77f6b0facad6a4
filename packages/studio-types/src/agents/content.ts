import type { JsonValue } from '../json.ts'
import type { Usage } from './completion.ts'
import type { Message, ResultPart, ToolCallPart, ToolMessage, UserMessage } from './message.ts'

export function userMessage(text: string): UserMessage {
  return { role: 'user', content: [{ type: 'text', text }] }
}

export function toolMessage(
  call: ToolCallPart,
  content: string | ResultPart[],
  isError = false,
): ToolMessage {
  const parts: ResultPart[] = typeof content === 'string' ? [{ type: 'text', text: content }] : content
  const result = { type: 'tool_result', id: call.id, toolName: call.function.name, content: parts } as const
  return { role: 'tool', content: [isError ? { ...result, isError } : result] }
}

/** What a message or a tool result says in words. Reasoning, calls and files are left out. */
export function textOf({ content }: Pick<Message, 'content'> | { content: ResultPart[] }): string {
  if (typeof content === 'string') return content
  let text = ''
  for (const part of content) {
    if (part.type === 'text') text += part.text
    else if (part.type === 'tool_result') text += textOf(part)
  }
  return text
}

/** The value that a tool returned, of which a message holds the text. */
export function resultValue(content: ResultPart[]): JsonValue {
  if (content.some((part) => part.type !== 'text')) return content
  const text = textOf({ content })
  try {
    const value: JsonValue = JSON.parse(text)
    // Text that only looks like JSON, such as a long number, must not change.
    return JSON.stringify(value) === text ? value : text
  } catch {
    return text
  }
}

export function toolCallsOf(message: Message): ToolCallPart[] {
  return message.role === 'assistant' ? message.content.filter((part) => part.type === 'tool_call') : []
}

/** One line of at most `length` characters, for titles and list rows. */
export function clip(text: string, length: number): string {
  const line = text
    .trimStart()
    .slice(0, length * 4)
    .replace(/\s+/g, ' ')
    .trimEnd()
  if (line.length <= length) return line
  return `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export const noUsage: Usage = Object.freeze({
  inputTokens: 0,
  outputTokens: 0,
  totalTokens: 0,
  cachedInputTokens: 0,
  cacheCreationInputTokens: 0,
})

export function addUsage(a: Usage, b: Usage): Usage {
  const sum: Usage = {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    totalTokens: a.totalTokens + b.totalTokens,
    cachedInputTokens: a.cachedInputTokens + b.cachedInputTokens,
    cacheCreationInputTokens: a.cacheCreationInputTokens + b.cacheCreationInputTokens,
  }
  const reasoningTokens = (a.reasoningTokens ?? 0) + (b.reasoningTokens ?? 0)
  if (reasoningTokens) sum.reasoningTokens = reasoningTokens
  return sum
}
