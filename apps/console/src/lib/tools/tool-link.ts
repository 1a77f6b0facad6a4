import { link, withQuery } from '#lib/links.ts'

export function toolLink(agentId: string, toolName: string, query: Record<string, string> = {}): string {
  return withQuery(link('tools'), { ...query, agent: agentId, tool: toolName })
}
