import type { AgentSettings } from '@greenroom/studio-types'
import { escapeUTF8 } from 'entities/escape'

/** XML has no way to write these. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu

function element(name: string, attributes: Record<string, string | undefined>, content = ''): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value ? ` ${key}="${escapeUTF8(value.replace(UNWRITABLE, ' '))}"` : [],
  )
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`
}

const answer = (verb: string): string =>
  `<?xml version="1.0" encoding="UTF-8"?>${element('Response', {}, verb)}`

export const HANG_UP: string = answer(element('Hangup', {}))
/** The caller hears a busy tone, and the call is not billed. */
export const BUSY: string = answer(element('Reject', { reason: 'busy' }))

/** Tells the carrier to open the relay at `url`, and to call `action` when it has closed. */
export function relayMarkup(
  url: string,
  action: string,
  { voice, language, lexicon }: AgentSettings,
): string {
  const relay = element('ConversationRelay', {
    url,
    language,
    ttsProvider: voice?.provider,
    voice: voice?.name,
    hints: lexicon?.heard.map((words) => words.replaceAll(',', ' ')).join(','),
    dtmfDetection: 'true',
    interruptible: 'any',
  })
  return answer(element('Connect', { action }, relay))
}
