import type { MemoryLoaded, Message } from '@greenroom/studio-types'

/**
 * At most the last `maxMessages`. A window that cuts anything off starts at a user message, so it holds
 * whole exchanges and never a result without its call.
 */
export function historyWindow(messages: Message[], maxMessages: number = Infinity): Message[] {
  if (messages.length <= maxMessages) return messages
  const window = messages.slice(-maxMessages)
  const withoutCall = new Set<string>()
  let start = window.length
  for (let index = window.length - 1; index >= 0; index--) {
    const { role, content } = window[index] as Message
    if (role === 'user' && withoutCall.size === 0) start = index
    for (const part of typeof content === 'string' ? [] : content) {
      if (part.type === 'tool_result') withoutCall.add(part.id)
      if (part.type === 'tool_call') withoutCall.delete(part.id)
    }
  }
  return window.slice(start)
}

/** The history as ranges of the thread, wherever the thread has the same messages. */
export function relativeTo(thread: Message[], history: Message[]): MemoryLoaded['history'] {
  if (thread.length === 0) return history
  const texts = thread.map((message) => JSON.stringify(message))
  const parts: MemoryLoaded['history'] = []
  let positions: Map<string, number> | undefined
  // The two nearly always end alike, so matching from the end gives one range.
  let before = thread.length
  for (const message of history.toReversed()) {
    const text = JSON.stringify(message)
    const range = parts.at(-1)
    if (texts[before - 1] !== text) positions ??= new Map(texts.map((each, index) => [each, index]))
    const position = texts[before - 1] === text ? before - 1 : positions?.get(text)
    if (position === undefined) parts.push(message)
    else if (Array.isArray(range) && range[0] === position + 1) range[0] = position
    else parts.push([position, position + 1])
    before = position ?? before
  }
  return parts.reverse()
}
