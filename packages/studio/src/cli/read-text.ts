import { readFile } from 'node:fs/promises'
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js'
import { isRecord, toErrorInfo } from '@greenroom/studio-types'

/** Reads UTF-8, or what a byte order mark names. Any other encoding is refused, not guessed. */
export async function readText(file: string): Promise<string> {
  const bytes = await readFile(file)
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`)
  }
}

/** Reads a file that holds one JSON object. */
export async function readJson(file: string): Promise<Record<string, unknown>> {
  const text = await readText(file)
  try {
    const value: unknown = JSON.parse(text)
    if (isRecord(value)) return value
  } catch (error) {
    throw new Error(`${file} is not JSON. ${withLine(toErrorInfo(error).message, text)}`)
  }
  throw new Error(`${file} must hold a JSON object.`)
}

function withLine(message: string, text: string): string {
  return message.replace(
    /at position (\d+).*/,
    (_, position) => `on line ${text.slice(0, Number(position)).split('\n').length}.`,
  )
}
