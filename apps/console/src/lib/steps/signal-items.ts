import { api } from '../api.ts'
import { gist } from '../format.ts'
import type { InboxItem } from '../inbox/inbox.ts'

/** The oldest step agent runs that wait for someone's signal. */
export async function loadSignalItems(signal: AbortSignal): Promise<{ items: InboxItem[]; more: boolean }> {
  const { runs, nextCursor } = await api.listWaitingStepRuns({ limit: 100 }, { signal })
  const items = runs.flatMap(({ runId, agent, title, output, waiting, startedAt }): InboxItem[] => {
    if (!waiting) return []
    const action = waiting.missingStep ? `Step ${waiting.missingStep} is missing` : `Send ${waiting.signal}`
    return [
      {
        id: waiting.pauseId,
        runId,
        from: agent,
        title: action,
        detail: gist(output ?? title),
        at: startedAt,
      },
    ]
  })
  return { items, more: nextCursor !== undefined }
}
