import { readFile } from '../read-text.ts'
export const MAX_PREVIEW_BYTES = 1024 * 1024
/** What the server will send of one file. */
export const MAX_DOWNLOAD_BYTES = 10 * 1024 * 1024

const IMAGE_TYPES = new Map([
  ['avif', 'image/avif'],
  ['bmp', 'image/bmp'],
  ['gif', 'image/gif'],
  ['ico', 'image/x-icon'],
  ['jpeg', 'image/jpeg'],
  ['jpg', 'image/jpeg'],
  ['png', 'image/png'],
  ['svg', 'image/svg+xml'],
  ['webp', 'image/webp'],
])

export type Preview =
  | { kind: 'text'; text: string; language: string }
  | { kind: 'image'; url: string }
  | { kind: 'binary' | 'large' }

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export async function toPreview(path: string, bytes: ArrayBuffer): Promise<Preview> {
  if (bytes.byteLength > MAX_PREVIEW_BYTES) return { kind: 'large' }
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? ''
  const type = IMAGE_TYPES.get(extension)
  if (type) return { kind: 'image', url: await dataUrl(new Blob([bytes], { type })) }
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return text.includes('\0')
      ? { kind: 'binary' }
      : { kind: 'text', text, language: extension.replace(/^[cm]/, '') }
  } catch {
    return { kind: 'binary' }
  }
}

/** A blob address would share the console's origin, so an SVG opened from one in a new tab could run script there. */
function dataUrl(blob: Blob): Promise<string> {
  return readFile((reader) => reader.readAsDataURL(blob))
}
