import { type JsonValue, toErrorInfo } from '@greenroom/studio-types'
import { type Fence, type FencedRequest, NotSentError } from '../fence/fence.ts'
import type { Mask } from './mask.ts'

export const MAX_ANSWER_BYTES: number = 256 * 1024
const MAX_ERROR_BODY = 2000

/** How a request went. No secret is left in any part of it. */
export interface Outcome {
  /** `null` when nothing came back. */
  status: number | null
  body: JsonValue
  /** A clause that says what went wrong, such as "the server answered 404". */
  failure: string | null
}

export async function exchange(
  fence: Fence,
  request: FencedRequest,
  timeoutS: number,
  mask: Mask,
): Promise<Outcome> {
  try {
    const maxBytes = MAX_ANSWER_BYTES + mask.reach + 1
    const { status, contentType, body } = await fence.send(request, { timeoutS, maxBytes })
    const isCut = body.length > MAX_ANSWER_BYTES
    const decoder = decoderFor(contentType)
    const text = mask.apply(
      decoder.decode(body.subarray(0, MAX_ANSWER_BYTES), { stream: isCut }),
      decoder.decode(body.subarray(MAX_ANSWER_BYTES)),
    )
    return {
      status,
      body: isCut ? `${text}\n[The answer was cut at 256 KB.]` : parse(text),
      failure: failureOf(status, text),
    }
  } catch (error) {
    const reason = mask.apply(toErrorInfo(error).message).replace(/\.?$/, '.')
    const isInDoubt = request.method !== 'GET' && !(error instanceof NotSentError)
    const failure = isInDoubt ? `${reason} The request may still have been carried out.` : reason
    return { status: null, body: null, failure }
  }
}

function failureOf(status: number, text: string): string | null {
  if (status >= 200 && status < 300) return null
  const answered = `the server answered ${status}${status >= 300 && status < 400 ? ', a redirect, which is not followed' : ''}`
  return text.trim() ? `${answered}: ${text.trim().slice(0, MAX_ERROR_BODY)}` : `${answered}.`
}

function decoderFor(contentType: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(/charset="?([\w-]+)/i.exec(contentType)?.[1])
  } catch {
    return new TextDecoder()
  }
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g

/** JSON if it is JSON, and otherwise the text. An integer too long for a number keeps its digits as a string. */
function parse(text: string): JsonValue {
  if (text.trim() === '') return null
  try {
    const value = JSON.parse(text)
    // Throws for nesting so deep that nothing could store or send it.
    JSON.stringify(value)
    if (!/\d{16}/.test(text)) return value
    const isTooLong = (token: string): boolean =>
      /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token))
    return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (isTooLong(token) ? `"${token}"` : token)))
  } catch {
    return text
  }
}
