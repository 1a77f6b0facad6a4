import type { Place } from '@greenroom/studio-types'
import { DEFAULT_ORG } from '@greenroom/studio-types/views'
import { resolve } from '$app/paths'
import type { ReadonlyURL } from '$app/state'

/** The prefix that the console and the API are served under, with no slash at its end. */
export const base: string = resolve('/').slice(0, -1)

/** A console address under the prefix that it is served from. Each segment is escaped. */
export function link(...segments: string[]): string {
  return `${base}/${segments.map(encodeURIComponent).join('/')}`
}

export function withQuery(href: string, query: Record<string, string>): string {
  return `${href}?${new URLSearchParams(query)}`
}

/** The org and env that an address names. */
export function placeIn({ searchParams }: ReadonlyURL): Place {
  const env = searchParams.get('env') === 'production' ? 'production' : 'sandbox'
  return { org: searchParams.get('org') || DEFAULT_ORG, env }
}

/** The address of one of the gateway's pages. The default org and the sandbox go without saying. */
export function placeLink(
  { org, env }: Place,
  segments: string[],
  query: Record<string, string> = {},
): string {
  const all = { ...(org !== DEFAULT_ORG && { org }), ...(env !== 'sandbox' && { env }), ...query }
  return Object.keys(all).length > 0 ? withQuery(link(...segments), all) : link(...segments)
}
