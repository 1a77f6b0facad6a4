import { newId } from '@greenroom/agent-core/engine'
import {
  type DocumentPart,
  type ImagePart,
  isRecord,
  type JsonValue,
  type Message,
  StudioError,
  type UiMessage,
  type UiPart,
  type UserMessage,
} from '@greenroom/studio-types'

/** Kept in a prompt's metadata, so that messages have the same ids after a reload. */
export interface UiFields {
  id: string
  replyId: string
  metadata?: JsonValue
}

export function uiFieldsOf(message: Message | undefined): UiFields | undefined {
  const ui = isRecord(message?.metadata) && message.metadata.ui
  if (!isRecord(ui) || typeof ui.id !== 'string' || typeof ui.replyId !== 'string') return undefined
  return { id: ui.id, replyId: ui.replyId, metadata: ui.metadata }
}

/** A prompt that came another way, as from the Playground, is known by its place in the thread. */
export function promptIdOf(message: Message, position: number): string {
  return uiFieldsOf(message)?.id ?? `prompt-${position}`
}

/** Parts other than text and files are for the page, and the model does not read them. */
export function toPrompt({ id, parts, metadata }: UiMessage): UserMessage {
  const content = parts.flatMap((part): UserMessage['content'] => {
    if (part.type === 'file') return [toFile(part)]
    return part.type === 'text' && part.text?.trim() ? [{ type: 'text', text: part.text }] : []
  })
  if (!content.length) throw new StudioError('bad_request', 'The last message has no text and no file.')
  return { role: 'user', content, metadata: { ui: { id, replyId: newId(), metadata } } }
}

function toFile({ url = '', mediaType: given, filename }: UiPart): ImagePart | DocumentPart {
  const mediaType = given || 'application/octet-stream'
  const head = /^data:[^,]*;base64,/.exec(url)?.[0]
  if (!head && !(/^https?:/.test(url) && URL.canParse(url)))
    throw new StudioError('bad_request', "A file's url must be a base64 data URL or an http(s) address.")
  const source = head
    ? ({ type: 'base64', data: url.slice(head.length), mediaType } as const)
    : ({ type: 'url', url, mediaType } as const)
  return mediaType.startsWith('image/')
    ? { type: 'image', source }
    : { type: 'document', source: { ...source, filename } }
}
