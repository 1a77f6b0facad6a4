import type { Gateway } from '@greenroom/studio-runtime'
import { type CarrierRequest, carrierPaths } from '@greenroom/studio-types'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { SIGNED_ROUTE } from './access/open-route.ts'
import type { OpenSocket } from './sockets/open-sockets.ts'

/** Anyone can reach these routes, so they read little. */
const BODY_LIMIT = 64 * 1024

type Call = { Params: CarrierRequest['params']; Body: URLSearchParams | undefined }

/** Serves the routes that a phone carrier calls. They alone take forms, and the gateway checks each one's signature. */
export function serveCarrier(
  scope: FastifyInstance,
  { carrier }: Gateway,
  base: string,
  openSocket: OpenSocket,
): void {
  function read({ headers, host, url, params, body }: FastifyRequest<Call>): CarrierRequest {
    const signature = headers['x-twilio-signature']
    // The signature covers the host, so a forged one gains nothing.
    const forwarded = String(headers['x-forwarded-host'] ?? '').split(',')[0]
    return {
      root: (forwarded || host) + base,
      path: url.slice(base.length),
      params,
      signature: typeof signature === 'string' ? signature : undefined,
      form: body ?? new URLSearchParams(),
    }
  }

  const preHandler = openSocket<Call>({ path: carrierPaths.relay }, (request) => carrier.relay(read(request)))
  scope.register(async (forms) => {
    forms.removeAllContentTypeParsers()
    forms.addContentTypeParser<string>(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      async (_request: unknown, text: string) => new URLSearchParams(text),
    )
    const options = { config: SIGNED_ROUTE, bodyLimit: BODY_LIMIT }
    for (const name of ['voice', 'after'] as const) {
      forms.post<Call>(carrierPaths[name], options, async (request, reply) => {
        const markup = await carrier[name](read(request))
        return reply.type('text/xml; charset=utf-8').send(markup)
      })
    }
    forms.get<Call>(carrierPaths.relay, { ...options, preHandler }, () => undefined)
  })
}
