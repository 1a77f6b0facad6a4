import { toolCallsOf, toolMessage } from './content.ts'
import type { Message, ToolCallPart, ToolResultPart } from './message.ts'

const NO_RESULT = 'This call was interrupted, and its outcome is unknown.'

/**
 * The history as a strict provider wants it. Each message with calls is followed by one tool message
 * that holds exactly one result for each, in the order of the calls. Results with no call, empty
 * messages and cut-off answers that were started again are left out.
 */
export function repairHistory(history: readonly Message[]): Message[] {
  const repaired: Message[] = []
  history.forEach((message, index) => {
    if (message.role === 'tool' || message.content.length === 0) return
    if (message.role === 'assistant' && message.partial && history[index + 1]?.role !== 'user') return
    repaired.push(message)
    const calls = toolCallsOf(message)
    if (calls.length) repaired.push({ role: 'tool', content: resultsFor(calls, history, index + 1) })
  })
  return repaired
}

/** Looks no further than the next assistant message, since some providers reuse call ids. */
function resultsFor(calls: ToolCallPart[], history: readonly Message[], from: number): ToolResultPart[] {
  const found = new Map<string, ToolResultPart>()
  for (let index = from; index < history.length && history[index]?.role !== 'assistant'; index++) {
    const message = history[index]
    if (message?.role !== 'tool') continue
    for (const result of message.content) if (!found.has(result.id)) found.set(result.id, result)
  }
  return calls.flatMap((call) => {
    const result = found.get(call.id)
    return result ? { ...result, toolName: call.function.name } : toolMessage(call, NO_RESULT, true).content
  })
}
