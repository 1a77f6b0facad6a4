import type { StudioRun } from '@greenroom/studio-types'
import { link } from '../links.ts'
import { pipelineRunLink } from '../pipelines/start-run.ts'
import { stepRunLink } from '../steps/links.ts'

/** The page that is made for a run of this kind, if there is one. */
export function ownPage({
  id,
  kind,
  targetId,
  sessionId,
  parentId,
}: StudioRun): { label: string; href: string } | undefined {
  if (kind === 'steps') return { label: 'Graph', href: stepRunLink(targetId, id) }
  if (parentId) return undefined
  if (kind === 'pipeline') return { label: 'Graph', href: pipelineRunLink(targetId, id) }
  if (kind === 'eval') return { label: 'Results', href: link('evals', targetId, 'runs', id) }
  return sessionId ? { label: 'Chat', href: link('playground', sessionId) } : undefined
}
