import { isUtf8 } from 'node:buffer'
import { StudioError, toErrorInfo } from '@greenroom/studio-types'
import type { FastifyInstance } from 'fastify'
import { parse } from 'secure-json-parse'

export interface BodyLimits {
  bodyLimit: number
  maxDepth: number
}

/** JSON is the only type taken: it is one that a page of another origin cannot send unasked. */
export function parseJsonBodies(scope: FastifyInstance, { bodyLimit, maxDepth }: BodyLimits): void {
  scope.removeAllContentTypeParsers()
  scope.addContentTypeParser<Buffer>(
    'application/json',
    { parseAs: 'buffer', bodyLimit },
    async (_request: unknown, bytes: Buffer) =>
      bytes.length ? parseJson(bytes, maxDepth, 'The body') : undefined,
  )
}

export function parseJson(bytes: Buffer, maxDepth: number, what: string): unknown {
  if (!isUtf8(bytes)) throw new StudioError('bad_request', `${what} is not UTF-8 text.`)
  if (isDeeperThan(bytes, maxDepth)) {
    throw new StudioError('bad_request', `${what} is nested deeper than the limit of ${maxDepth} levels.`)
  }
  try {
    return parse(bytes)
  } catch (error) {
    throw new StudioError('bad_request', `${what} is not valid JSON: ${toErrorInfo(error).message}.`)
  }
}

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}')

/** Reads the text, so that a body is refused before memory is spent on its value. */
export function isDeeperThan(json: Uint8Array, maxDepth: number): boolean {
  let depth = 0
  let inString = false
  for (let index = 0; index < json.length; index++) {
    const byte = json[index]
    if (byte === QUOTE) inString = !inString
    else if (inString) index += byte === BACKSLASH ? 1 : 0
    else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) depth--
    else if ((byte === OPEN_ARRAY || byte === OPEN_OBJECT) && ++depth > maxDepth) return true
  }
  return false
}
