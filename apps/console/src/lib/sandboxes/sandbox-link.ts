import { link } from '../links.ts'

/** A sandbox's page with this selection. What is undefined is left out. */
export function sandboxLink(sandboxRef: string, query: Record<string, string | undefined>): string {
  const search = new URLSearchParams()
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, value)
  return `${link('sandboxes', sandboxRef)}${search.size > 0 ? `?${search}` : ''}`
}
