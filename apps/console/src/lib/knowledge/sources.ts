import type { StudioKnowledgeSourceSummary } from '@greenroom/studio-types'
import { plural } from '#lib/format.ts'
import { link, withQuery } from '#lib/links.ts'

/** The path segment of the page that lists sources of this kind. */
export function viewOf({ kind }: StudioKnowledgeSourceSummary): string {
  return kind.replace('_', '-')
}

export function sourceLink(agentId: string, source: StudioKnowledgeSourceSummary): string {
  return withQuery(link('knowledge', viewOf(source)), { agent: agentId, source: source.sourceId })
}

export function describeSource({
  kind,
  itemCount,
  indexKind,
  topK,
  threshold,
}: StudioKnowledgeSourceSummary): string {
  return [
    itemCount !== undefined && plural(itemCount, kind === 'dynamic_tools' ? 'tool' : 'document'),
    indexKind && `${indexKind} index`,
    topK === undefined ? 'sent with every call' : `the best ${topK} for each prompt`,
    threshold !== undefined && `scores from ${threshold}`,
  ]
    .filter(Boolean)
    .join(' · ')
}
