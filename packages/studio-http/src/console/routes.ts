import { isStudioError, type Route, routes } from '@greenroom/studio-types'
import type {
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  preValidationHookHandler,
  RouteShorthandOptions,
} from 'fastify'
import Negotiator from 'negotiator'
import { sendError, sendNotFound } from '../errors.ts'
import { serveAssets } from './assets.ts'
import { loadPage } from './page.ts'

/** The first segment of every address in the console. */
const PAGES = [
  'playground',
  'inbox',
  'runs',
  'sessions',
  'tracing',
  'agents',
  'tools',
  'mcps',
  'knowledge',
  'memory',
  'pipelines',
  'step-agents',
  'evals',
  'sandboxes',
  'status',
  'compare',
  'builder',
  'apps',
  'calls',
  'secrets',
  'keys',
  'numbers',
]

type AnyPath = { Params: { '*'?: string } }

/** For an API route whose path is also a page, gives the options that answer a browser with the page. */
export type SharePath = (route: Route) => RouteShorthandOptions | undefined

export async function serveConsole(scope: FastifyInstance, root: string, base: string): Promise<SharePath> {
  const { html, headers } = await loadPage(root, base)
  const apiPaths = Object.values<Route>(routes).flatMap(({ method, path }) => (method === 'GET' ? path : []))

  function sendPage(_request: FastifyRequest, reply: FastifyReply): void {
    reply.headers(headers).send(html)
  }

  const pageForBrowsers: preValidationHookHandler = (request, reply, done) => {
    reply.header('vary', [reply.getHeader('vary') ?? [], 'Accept'].flat().join(', '))
    if (prefersHtml(request)) sendPage(request, reply)
    else done()
  }

  /** The page itself tells a person how to sign in. */
  function errorHandler(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    if (isStudioError(error, 'unauthorized') && prefersHtml(request)) sendPage(request, reply.code(401))
    else sendError(error, request, reply)
  }

  const sharedRoute = { errorHandler, preValidation: pageForBrowsers }

  function redirect(request: FastifyRequest<AnyPath>, reply: FastifyReply): void {
    const path = `/${request.params['*'] || 'playground'}`
    const query = request.url.match(/\?.*/s)?.[0] ?? ''
    const location = `${base}${path}`.split('/').map(encodeURIComponent).join('/') + query
    if (PAGES.includes(firstSegment(path))) reply.redirect(location)
    else sendNotFound(request, reply)
  }

  serveAssets(scope, root)
  for (const path of ['/', '/ui', '/ui/*']) scope.get<AnyPath>(path, { errorHandler }, redirect)
  for (const page of PAGES) {
    const shared = apiPaths.some((path) => firstSegment(path) === page)
    const answer = shared ? { ...sharedRoute, handler: sendNotFound } : { errorHandler, handler: sendPage }
    for (const url of [`/${page}`, `/${page}/*`])
      if (!apiPaths.includes(url)) scope.route({ method: ['GET', 'HEAD'], url, ...answer })
  }

  return ({ method, path, stream, bytes }) =>
    method === 'GET' && !stream && !bytes && PAGES.includes(firstSegment(path)) ? sharedRoute : undefined
}

function firstSegment(path: string): string {
  return path.split('/')[1] ?? ''
}

function prefersHtml(request: FastifyRequest): boolean {
  return new Negotiator(request).mediaType(['application/json', 'text/html']) === 'text/html'
}
