import { type SocketListener, StudioError } from '@greenroom/studio-types'
import type { Conversation } from '../calls/conversation.ts'
import type { PhoneLine } from './phone-line.ts'

/** Digits are gathered until `#`, or until this long has passed since the last. */
const KEYPAD_PAUSE_MS = 1500
const MAX_DIGITS = 64

/** What carriers give for a caller who withholds their number. They spell words such as ANONYMOUS on a keypad. */
const WITHHELD = new Set(['+266696687', '+7378742833', '+2562533', '+8656696', '+86282452253'])

export interface Setup {
  /** `null` for a withheld number, so that no two such callers count as one. */
  from: string | null
  callerName: string | undefined
}

function textIn(frame: Record<string, unknown>, field: string): string {
  const value = frame[field]
  if (typeof value === 'string') return value
  throw new StudioError('bad_request', `The frame's ${field} must be text.`)
}

function readSetup(frame: Record<string, unknown>): Setup {
  if (frame.type !== 'setup') throw new StudioError('bad_request', 'The first frame must be a setup.')
  const from = textIn(frame, 'from')
  const { callerName } = frame
  return {
    from: /^\+\d{4,15}$/.test(from) && !WITHHELD.has(from) ? from : null,
    callerName: typeof callerName === 'string' && callerName ? callerName.slice(0, 200) : undefined,
  }
}

/** Reads the frames of the ConversationRelay protocol. Kinds that it does not know are passed over. */
export function listenToRelay(
  line: PhoneLine,
  connect: (setup: Setup) => Promise<Conversation>,
  onCarrierError: (description: string) => void,
): SocketListener {
  let conversation: Conversation | undefined
  let digits = ''
  let keypadTimer: NodeJS.Timeout | undefined

  function sendDigits(): void {
    clearTimeout(keypadTimer)
    const pressed = digits
    digits = ''
    if (pressed) conversation?.hear(`(The caller pressed ${pressed} on the keypad.)`)
  }

  function press(digit: string): void {
    if (!/^[\d*#A-D]$/.test(digit)) throw new StudioError('bad_request', "The frame's digit must be one key.")
    digits += digit
    clearTimeout(keypadTimer)
    if (digit === '#' || digits.length >= MAX_DIGITS) sendDigits()
    else
      keypadTimer = setTimeout(
        () => Promise.resolve().then(sendDigits).catch(conversation?.call.report),
        KEYPAD_PAUSE_MS,
      )
  }

  return {
    async message(frame) {
      if (!conversation) {
        conversation = await connect(readSetup(frame))
        return
      }
      const type = textIn(frame, 'type')
      if (type === 'prompt') {
        const text = textIn(frame, 'voicePrompt')
        if (frame.last === false || !text.trim()) return
        sendDigits()
        conversation.hear(text)
      } else if (type === 'dtmf') press(textIn(frame, 'digit'))
      else if (type === 'interrupt')
        conversation.interrupt(...line.interrupt(textIn(frame, 'utteranceUntilInterrupt')))
      else if (type === 'error') onCarrierError(textIn(frame, 'description'))
    },
    closed() {
      clearTimeout(keypadTimer)
      line.cutShort()
      conversation?.hangUp(line)
    },
  }
}
