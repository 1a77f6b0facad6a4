import { isRecord, type ResultPart } from '@greenroom/studio-types'

/**
 * What the model reads of an AI SDK tool's output. The journal holds that and no more, since later runs of
 * the session are given it.
 */
export async function modelOutput(
  toModelOutput: unknown,
  call: { toolCallId: string; input: unknown; output: unknown },
): Promise<unknown> {
  return typeof toModelOutput === 'function' ? contentOf(await toModelOutput(call)) : call.output
}

function contentOf({ type, value, reason }: { type: string; value?: unknown; reason?: string }): unknown {
  if (type === 'execution-denied') return reason ?? 'The call was denied.'
  if (type !== 'content' || !Array.isArray(value)) return value
  return value.map((part): ResultPart => {
    if (part.type === 'text') return { type: 'text', text: part.text }
    const data = isRecord(part.data) ? part.data.data : part.data
    return typeof data === 'string' && part.mediaType?.startsWith('image/')
      ? { type: 'image', data, mediaType: part.mediaType }
      : { type: 'text', text: `[A part of type ${part.mediaType ?? part.type}, left out]` }
  })
}
