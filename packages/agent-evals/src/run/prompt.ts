import { createValidator, isRecord, Message } from '@greenroom/studio-types'
import { toText } from '../values.ts'

/** In a list of messages, the last is the prompt and the rest is history. */
export type Prompt = string | Message | Message[]

const validate = createValidator(Message, 'A message of the input')

const looksLikeMessage = (value: unknown): value is { role: unknown; content: unknown } =>
  isRecord(value) && 'role' in value && 'content' in value

function assertMessage(value: unknown): asserts value is Message {
  const problem = validate(value)
  if (problem) throw new TypeError(problem)
}

/** Messages are a conversation, with `content` as plain text or as parts. Any other input is sent as text. */
export function toPrompt(input: unknown): Prompt {
  const messages = [input].flat()
  if (!messages.length || !messages.every(looksLikeMessage)) return toText(input)
  return messages.map((given) => {
    const { role, content } = given
    const isText = typeof content === 'string' && role !== 'system'
    const message: unknown = isText ? { role, content: [{ type: 'text', text: content }] } : given
    assertMessage(message)
    return message
  })
}
