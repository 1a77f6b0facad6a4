import type { DocumentPart, ImagePart, UiPart } from '@greenroom/studio-types'

/** The same as a part of a message and as a chunk of a stream. */
export function filePart({ source }: ImagePart | DocumentPart): UiPart {
  const mediaType =
    ('mediaType' in source && source.mediaType) || (source.type === 'text' ? 'text/plain' : 'image/*')
  const filename = 'filename' in source ? source.filename : undefined
  if (source.type === 'url') return { type: 'file', mediaType, filename, url: source.url }
  const data = source.type === 'text' ? Buffer.from(source.text).toString('base64') : source.data
  return { type: 'file', mediaType, filename, url: `data:${mediaType};base64,${data}` }
}
