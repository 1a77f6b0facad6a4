import type { RunScope } from '@greenroom/agent-core/engine'
import { type JournalEvent, textOf, toolCallsOf } from '@greenroom/studio-types'
import type { MetricContext, ToolCallRecord } from '../metrics/metric.ts'

/** Leaves out the runs of extractors, whose one call is their answer and no use of a tool. */
function eventsOf({ events, children }: RunScope): JournalEvent[] {
  const extractors = new Set(
    events.flatMap((event) =>
      event.type === 'stage_start' && event.node.kind === 'extractor' ? event.path : [],
    ),
  )
  return [...events, ...[...children].flatMap(([key, child]) => (extractors.has(key) ? [] : eventsOf(child)))]
}

/** What the agents of a case did, read from its journal, however deep they ran. */
export function evidenceOf(scope: RunScope): Pick<MetricContext, 'toolCalls' | 'documents'> {
  const calls = new Map<string, ToolCallRecord>()
  const documents = new Set<string>()
  for (const event of eventsOf(scope).sort((a, b) => a.seq - b.seq)) {
    if (event.type === 'retrieval_end') for (const { text } of event.documents) documents.add(text)
    if (event.type === 'turn_end') {
      for (const { id, function: call } of toolCallsOf(event.message))
        calls.set(`${event.runId} ${event.turn} ${id}`, { name: call.name, args: call.arguments })
    }
    if (event.type === 'tool_end') {
      const result = event.message.content.map(textOf).join('')
      Object.assign(calls.get(`${event.runId} ${event.turn} ${event.callId}`) ?? {}, {
        result,
        error: event.error,
      })
    }
  }
  return { toolCalls: [...calls.values()], documents: [...documents] }
}
