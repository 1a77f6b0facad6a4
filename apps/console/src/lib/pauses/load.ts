import type { Pause, PauseQuery } from '@greenroom/studio-types'
import { api } from '../api.ts'

/** The first page of approvals and of questions, together and oldest first. */
export async function loadPauses(
  query: PauseQuery,
  signal: AbortSignal,
): Promise<{ pauses: Pause[]; more: boolean }> {
  const [approvals, questions] = await Promise.all([
    api.listApprovals(query, { signal }),
    api.listQuestions(query, { signal }),
  ])
  return {
    pauses: [...approvals.approvals, ...questions.questions].sort((a, b) =>
      a.requestedAt.localeCompare(b.requestedAt),
    ),
    more: Boolean(approvals.nextCursor ?? questions.nextCursor),
  }
}
