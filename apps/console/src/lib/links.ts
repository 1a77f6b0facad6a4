import { base } from '$app/paths'

/** A console address under the prefix that it is served from. Each segment is escaped. */
export function link(...segments: string[]): string {
  return `${base}/${segments.map(encodeURIComponent).join('/')}`
}

export function withQuery(href: string, query: Record<string, string>): string {
  return `${href}?${new URLSearchParams(query)}`
}
