import { BlockList, isIP } from 'node:net'
import { StudioError } from '@greenroom/studio-types'
import type { FastifyRequest } from 'fastify'
import { refuseForeignOrigin } from './origin.ts'

const loopback = new BlockList()
loopback.addSubnet('127.0.0.0', 8)
loopback.addAddress('::1', 'ipv6')

const FORWARDING_HEADER = /^(x-)?forwarded|^via$|^(x-real|x-client|true-client|cf-connecting)-ip$/

/** Whether a host name or an IP address can only mean this machine. */
export function isLoopbackName(name: string): boolean {
  // Nearly every request has these, and the block list is slow.
  if (name === '127.0.0.1' || name === '::1' || name === 'localhost') return true
  const bare = name.replace(/^\[(.*)]$/, '$1')
  const family = isIP(bare)
  return family ? loopback.check(bare, family === 4 ? 'ipv4' : 'ipv6') : bare.toLowerCase() === 'localhost'
}

/** The rule when there is no `auth`: only the person at this machine, and no web page but the console. */
export function refuseRemote(request: FastifyRequest): StudioError | undefined {
  const reason = whyRemote(request)
  if (!reason) return refuseForeignOrigin(request)
  return new StudioError('forbidden', `${reason} Set the \`auth\` option to allow access from elsewhere.`)
}

function whyRemote(request: FastifyRequest): string | undefined {
  if (!isLoopbackName(request.socket.remoteAddress ?? '')) return 'This request is not from this machine.'
  // Checked before the host name, which a host that trusts proxies reads from such a header.
  const forwarding = Object.keys(request.headers).find((name) => FORWARDING_HEADER.test(name))
  if (forwarding) return `This request came through a proxy: it has the header "${forwarding}".`
  // A web page can point its own name at 127.0.0.1.
  if (!isLoopbackName(request.host.replace(/:\d+$/, ''))) return 'The Host of this request is not localhost.'
  return undefined
}
