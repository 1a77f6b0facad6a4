import { StudioError } from '@greenroom/studio-types'
import type { FastifyRequest } from 'fastify'

/** A browser sends cookies, and reaches loopback addresses, for any page that asks. */
export function refuseForeignOrigin(request: FastifyRequest): StudioError | undefined {
  return isForeign(request)
    ? new StudioError('forbidden', 'This request was made by a page of another origin.')
    : undefined
}

function isForeign({ headers, host }: FastifyRequest): boolean {
  const site = headers['sec-fetch-site']
  // The browser's own verdict also holds behind a proxy that rewrites Host.
  if (site === 'same-origin') return false
  if (headers.origin !== undefined) return URL.parse(headers.origin)?.host !== host.toLowerCase()
  // Scripts, images and frames are fetched with no Origin. Only a followed link may come from elsewhere.
  return (site === 'cross-site' || site === 'same-site') && headers['sec-fetch-dest'] !== 'document'
}
