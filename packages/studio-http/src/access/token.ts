import { createHash, timingSafeEqual } from 'node:crypto'
import { isRecord, StudioError } from '@greenroom/studio-types'
import { parseCookie, stringifySetCookie } from 'cookie'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { needsNoGuard } from './keys.ts'
import { refuseForeignOrigin } from './origin.ts'

/** Admits a bearer token, or the cookie that a `?token=` link sets. */
export function requireToken(scope: FastifyInstance, token: string | undefined, base: string): void {
  // An unset environment variable must not open the server.
  if (typeof token !== 'string' || !/^[!-~]+$/.test(token)) {
    throw new TypeError('`auth.token` must be a non-empty string of ASCII characters, without spaces.')
  }
  const cookieValue = digest(`cookie:${token}`).toString('base64url')
  const isToken = matcher(token)
  const isCookie = matcher(cookieValue)

  function signIn(request: FastifyRequest, reply: FastifyReply): void {
    const cookie = stringifySetCookie({
      name: cookieName(request),
      value: cookieValue,
      path: base || '/',
      httpOnly: true,
      sameSite: 'strict',
      secure: request.protocol === 'https',
    })
    const page = request.url.replace(/^\/+/, '/')
    reply.header('set-cookie', cookie).header('cache-control', 'no-store')
    // A redirect that began on another site would not carry a Strict cookie. A refresh begins here.
    if (request.headers['sec-fetch-site'] !== 'cross-site') reply.redirect(page)
    else
      reply
        .headers({ refresh: `0; url=${page}`, 'referrer-policy': 'no-referrer' })
        .type('text/html')
        .send('')
  }

  dropTokenFromUrls(scope)
  scope.addHook('onRequest', (request, reply, done) => {
    const { headers, method, query } = request
    if (needsNoGuard(request)) return done()
    if (isToken(headers.authorization?.match(/^Bearer +(.+)/i)?.[1])) return done()
    if (method === 'GET' && isRecord(query) && isToken(query.token)) return signIn(request, reply)
    if (isCookie(parseCookie(headers.cookie ?? '')[cookieName(request)]))
      return done(refuseForeignOrigin(request))
    reply.header('www-authenticate', 'Bearer')
    const message = 'Send the token as "Authorization: Bearer <token>", or open a page with "?token=<token>".'
    done(new StudioError('unauthorized', message))
  })
}

/** Fastify logs the URL before any hook runs. It makes the request's logger earlier, once the query is parsed. */
function dropTokenFromUrls(scope: FastifyInstance): void {
  const makeLogger = scope.childLoggerFactory
  scope.setChildLoggerFactory(function (logger, bindings, options, raw) {
    const [, path, search] = raw.url?.match(/^(.*?)\?(.*)/s) ?? []
    const query = new URLSearchParams(search)
    if (query.has('token')) {
      query.delete('token')
      raw.url = query.size ? `${path}?${query}` : path
    }
    return makeLogger.call(this, logger, bindings, options, raw)
  })
}

/** Browsers share cookies between the ports of a host. */
function cookieName(request: FastifyRequest): string {
  return request.port ? `greenroom_${request.port}` : 'greenroom'
}

/** Compares digests, so that the time taken shows neither the secret nor its length. */
function matcher(secret: string): (given: unknown) => boolean {
  const expected = digest(secret)
  return (given) => typeof given === 'string' && timingSafeEqual(digest(given), expected)
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest()
}
