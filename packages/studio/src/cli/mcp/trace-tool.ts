import type { StudioClient } from '@greenroom/studio-client'
import type { StudioTrace, StudioTraceObservation } from '@greenroom/studio-types'
import type { McpServer } from '@modelcontextprotocol/server'
import { z } from 'zod'
import { clip, fitting, MAX_CHARACTERS, result } from './results.ts'

export function addTraceTool(server: McpServer, client: StudioClient): void {
  server.registerTool(
    'read_trace',
    {
      description:
        "Outline a run's model calls, tool calls and pauses. With spanId, read one of them in full, such as the exact request that a model got.",
      inputSchema: z.object({
        id: z.string().describe('A traceId or a runId'),
        spanId: z.string().optional(),
        offset: z.number().int().min(0).default(0).describe('The nextOffset of the page before'),
      }),
      annotations: { readOnlyHint: true },
    },
    async ({ id, spanId, offset }) => {
      const traceId = z.uuid().safeParse(id).success ? id.replaceAll('-', '') : id
      if (!spanId) return result(outline(await client.getTrace({ traceId }), offset))
      const span = JSON.stringify(await client.getObservation({ traceId, observationId: spanId }))
      const end = offset + MAX_CHARACTERS
      const more = end < span.length ? `\n… [${span.length - end} more characters; nextOffset is ${end}]` : ''
      return { content: [{ type: 'text', text: span.slice(offset, end) + more }] }
    },
  )
}

function outline(trace: StudioTrace, offset: number): object {
  const { runId, runStatus, targetId, title, error, durationMs, observations } = trace
  const spans = fitting(observations.slice(offset, offset + 200).map(brief))
  const end = offset + spans.length
  return {
    runId,
    status: runStatus,
    targetId,
    title,
    error: clip(error?.message, 1000),
    durationMs,
    spanCount: observations.length,
    spans,
    ...(end < observations.length && { nextOffset: end }),
  }
}

function brief({
  id,
  parentObservationId,
  kind,
  name,
  status,
  durationMs,
  usage,
  error,
  input,
  output,
}: StudioTraceObservation): object {
  return {
    spanId: id,
    parent: parentObservationId,
    kind,
    name,
    status,
    durationMs,
    tokens: usage?.totalTokens,
    // A model's input repeats the whole conversation.
    input: kind === 'generation' ? undefined : clip(input, 200),
    output: clip(output, 300),
    error: clip(error?.message, 300),
  }
}
