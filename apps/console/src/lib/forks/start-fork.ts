import type { ForkRequest } from '@greenroom/studio-types'
import { api } from '../api.ts'
import { link, withQuery } from '../links.ts'

/** Gives the new run's id once it is stored. The run goes on without this request. */
export async function startFork(request: ForkRequest & { runId: string }): Promise<string> {
  const controller = new AbortController()
  const { runId = '' } = await api.forkRun({ ...request, stream: true }, controller)
  controller.abort()
  return runId
}

export function compareLink(runIds: string[]): string {
  return withQuery(link('compare'), { runs: [...new Set(runIds)].join(',') })
}
