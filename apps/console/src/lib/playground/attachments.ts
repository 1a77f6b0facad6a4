import type { DocumentPart, ImagePart } from '@greenroom/studio-types'
import { formatBytes } from '../format.ts'
import { readText } from '../read-text.ts'

export interface Upload {
  name: string
  size: number
  part: ImagePart | DocumentPart
}

/** What still fits the server's default body limit once it is base64. */
const MAX_BYTES = 18 * 1024 * 1024

/** Turns a file into a message part, or throws an error that says why it cannot be one. */
export async function readUpload(file: File, others: Upload[]): Promise<Upload> {
  const { name, size, type: mediaType } = file
  if (size === 0) throw new Error(`${name} is empty.`)
  if (others.reduce((total, other) => total + other.size, size) > MAX_BYTES) {
    throw new Error(`${name} does not fit: a message can carry ${formatBytes(MAX_BYTES)} of files.`)
  }
  if (mediaType.startsWith('image/') && mediaType !== 'image/svg+xml') {
    return {
      name,
      size,
      part: { type: 'image', source: { type: 'base64', mediaType, data: await readBase64(file) } },
    }
  }
  const source: DocumentPart['source'] =
    mediaType === 'application/pdf'
      ? { type: 'base64', mediaType, filename: name, data: await readBase64(file) }
      : { type: 'text', filename: name, text: await readDocument(file) }
  return { name, size, part: { type: 'document', source } }
}

async function readBase64(file: File): Promise<string> {
  return new Uint8Array(await file.arrayBuffer()).toBase64()
}

async function readDocument(file: File): Promise<string> {
  const text = await readText(file)
  if (text === undefined) {
    throw new Error(`${file.name} is not an image, a PDF or Unicode text. If it is text, save it as UTF-8.`)
  }
  return text
}
