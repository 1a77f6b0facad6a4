import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http'
import https from 'node:https'
import type { Duplex } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { StudioError, toErrorInfo } from '@greenroom/studio-types'
import type { FastifyReply, FastifyRequest } from 'fastify'

/** Cookies of localhost belong to other programs too, and the rest describe the browser's hop only. */
const KEPT_FROM_STUDIO = /^(host|cookie|origin|referer|connection|sec-fetch-.*)$/
const KEPT_FROM_BROWSER = /^(set-cookie|connection|keep-alive|transfer-encoding|access-control-.*)$/

/** A handler that passes a request on with the token. Neither direction is buffered or has a time limit. */
export function forwardTo(
  url: string,
  token?: string,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const studio = new URL(url)
  const prefix = studio.pathname.replace(/\/$/, '')
  const transport = studio.protocol === 'https:' ? https : http

  return async ({ method, headers, raw }, reply) => {
    const outgoing = transport.request(studio, {
      method,
      path: prefix + raw.url,
      headers: {
        ...without(KEPT_FROM_STUDIO, headers),
        ...(headers.upgrade && { connection: 'upgrade' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
    })
    reply.raw.once('close', () => outgoing.destroy())
    raw.pipe(outgoing)

    const [answer, tunnel] = await new Promise<[IncomingMessage, Duplex?]>((resolve, reject) => {
      outgoing.once('response', (response) => resolve([response]))
      outgoing.once('upgrade', (response, socket, head) => {
        socket.unshift(head)
        resolve([response, socket])
      })
      outgoing.on('error', (error) => {
        reject(new StudioError('internal_error', `${url} does not answer. ${toErrorInfo(error).message}`))
      })
    })

    reply.hijack()
    reply.raw
      .writeHead(answer.statusCode ?? 502, {
        ...without(KEPT_FROM_BROWSER, answer.headers),
        ...(tunnel && { connection: 'upgrade' }),
      })
      .flushHeaders()
    // Either side may go away, which ends the other.
    await Promise.allSettled(
      tunnel ? [pipeline(tunnel, raw.socket), pipeline(raw.socket, tunnel)] : [pipeline(answer, reply.raw)],
    )
  }
}

function without(names: RegExp, headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.test(name)))
}
