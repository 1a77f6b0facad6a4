import { AssertionError } from 'node:assert'
import { isDeepStrictEqual } from 'node:util'
import { type CompletionRequest, type Message, textOf, toolCallsOf } from '@greenroom/studio-types'

export type RequestField = keyof CompletionRequest

/** An agent asked its model for something other than what was recorded. Test runners show `expected` against `actual`. */
export class ReplayError extends Error {
  override readonly name: string = 'ReplayError'
  readonly expected: unknown
  readonly actual: unknown

  constructor(what: string, expected: unknown, actual: unknown) {
    const { message } = new AssertionError({ expected, actual, operator: 'deepStrictEqual' })
    const diff = message.slice(message.indexOf('\n')).replace('actual', 'now').replace('expected', 'recorded')
    super(`${what}${diff}`)
    this.expected = expected
    this.actual = actual
  }
}

/** What a message says, without the signatures and ids that a provider adds to its own. */
function gistOf(message: Message): unknown {
  if (message.role !== 'assistant') return message
  const calls = toolCallsOf(message).map((call) => call.function)
  return { role: message.role, text: textOf(message), calls }
}

/** Laid out so that a diff has one line for each change: text by its lines, and tools by their names. */
function outline({ instructions, tools, chatHistory, ...rest }: CompletionRequest): Record<string, unknown> {
  const laidOut = {
    ...rest,
    instructions: instructions?.split('\n'),
    tools: Object.fromEntries(tools.map(({ name, ...tool }) => [name, tool])),
    chatHistory: chatHistory.map(gistOf),
  }
  return JSON.parse(JSON.stringify(laidOut))
}

/** Holds only the fields that differ. Nothing if none does. */
export function requestChange(
  place: string,
  recorded: CompletionRequest,
  request: CompletionRequest,
  ignored: readonly string[],
): ReplayError | undefined {
  const before = outline(recorded)
  const now = outline(request)
  const changed = Object.keys({ ...before, ...now }).filter(
    (field) => !ignored.includes(field) && !isDeepStrictEqual(before[field], now[field]),
  )
  if (!changed.length) return undefined
  const pick = (fields: Record<string, unknown>): object =>
    Object.fromEntries(changed.map((field) => [field, fields[field]]))
  return new ReplayError(`${place} has changed in: ${changed.join(', ')}.`, pick(before), pick(now))
}
