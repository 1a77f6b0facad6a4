import { hash } from 'node:crypto'

/** Short enough for any index, and safe in an address, whatever the parts hold. */
export function keyOf(...parts: (string | undefined)[]): string {
  return hash('sha256', JSON.stringify(parts), 'base64url').slice(0, 22)
}

export function agentsKey(agentIds: string[]): string {
  return JSON.stringify([...new Set(agentIds)].sort())
}

export function agentsOf(rows: { agents: string }[]): string[] {
  return [...new Set(rows.flatMap(({ agents }): string[] => JSON.parse(agents)))].sort()
}
