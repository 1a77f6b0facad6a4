import { link } from '#lib/links.ts'
import { goto } from '$app/navigation'

export const pipelineRunLink = (pipelineId: string, runId: string): string =>
  link('pipelines', pipelineId, 'runs', runId)

/** Opens the page of the run that a streamed request starts. Dropping the stream leaves the run going. */
export async function openNewRun(
  pipelineId: string,
  start: (options: { signal: AbortSignal }) => Promise<{ runId?: string }>,
): Promise<void> {
  const request = new AbortController()
  const { runId = '' } = await start(request)
  request.abort()
  await goto(pipelineRunLink(pipelineId, runId))
}
