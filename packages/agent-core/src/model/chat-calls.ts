import type { LanguageModelV4ToolCall } from '@ai-sdk/provider'
import type { CompletionModel } from './model.ts'

interface Fragment {
  index?: number | null
  id?: string | null
  function?: { name?: string | null; arguments?: string | null }
}

interface ChatChunk {
  choices?: { delta?: { tool_calls?: Fragment[] | null } }[]
}

/**
 * Some Chat Completions endpoints give simultaneous calls the same index, or none, and provider packages of
 * specification v3 then mix up their arguments. Their calls are put together again from the raw chunks.
 */
export function fusesCalls({ specificationVersion, provider }: CompletionModel): boolean {
  return specificationVersion === 'v3' && provider.endsWith('.chat')
}

/** A new id starts a new call. A fragment with no id extends the latest call at its index, or of all. */
export class ChatCalls {
  readonly calls: (LanguageModelV4ToolCall & Pick<Fragment, 'index'>)[] = []

  add(chunk: unknown): void {
    for (const { index, id, function: part } of (chunk as ChatChunk | undefined)?.choices?.[0]?.delta
      ?.tool_calls ?? []) {
      let call = this.calls.findLast(
        (each) => (id ? each.toolCallId === id : true) && (index == null || each.index === index),
      )
      if (!call && id) {
        call = { type: 'tool-call', toolCallId: id, toolName: '', input: '', index }
        this.calls.push(call)
      }
      if (!call) continue
      call.toolName ||= part?.name ?? ''
      call.input += part?.arguments ?? ''
    }
  }
}
