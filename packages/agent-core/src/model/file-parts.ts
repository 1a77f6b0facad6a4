import type { DocumentPart, ImagePart } from '@greenroom/studio-types'

export interface FileContent {
  mediaType: string
  filename?: string
  /** Base64, or where the provider is to fetch it. */
  data: string | URL
}

const TEXT_TYPES = /^text\/|^application\/(json|xml|yaml)\b/

export function asDocument(name: string, text: string): string {
  return `<document name=${JSON.stringify(name)}>\n${text}\n</document>`
}

/** A text document is given as the text that the model reads, which every provider takes. */
export function readFilePart({ source }: ImagePart | DocumentPart): string | FileContent {
  const filename = 'filename' in source ? source.filename : undefined
  if (source.type === 'text') return asDocument(filename ?? 'document', source.text)
  const { mediaType, data } = source.type === 'base64' ? source : readUrl(source)
  if (typeof data !== 'string' || !TEXT_TYPES.test(mediaType)) return { mediaType, filename, data }
  return asDocument(filename ?? 'document', new TextDecoder().decode(Buffer.from(data, 'base64')))
}

function readUrl({ url, mediaType }: { url: string; mediaType?: string }): FileContent {
  const [, inlineType, data] = /^data:([^;,]+)[^,]*;base64,(.*)$/s.exec(url) ?? []
  if (inlineType && data !== undefined) return { mediaType: inlineType, data }
  const address = new URL(url)
  return { mediaType: mediaType ?? imageTypeOf(address), data: address }
}

/** Of the four image types that providers take. Some providers refuse a URL with no exact type. */
function imageTypeOf({ pathname }: URL): string {
  const extension = /\.(png|jpe?g|gif|webp)$/i.exec(pathname)?.[1]?.toLowerCase()
  return `image/${extension?.replace('jpg', 'jpeg') ?? '*'}`
}
