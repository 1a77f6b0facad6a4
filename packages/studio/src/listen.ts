import { type Channel, channel } from 'node:diagnostics_channel'
import { type AddressInfo, isIPv6 } from 'node:net'
import type { StudioRuntime } from '@greenroom/studio-runtime'
import { toErrorInfo } from '@greenroom/studio-types'
import type { FastifyInstance } from 'fastify'

const DEFAULT_PORT = 4021
const ANY_OR_OWN_ADDRESS = ['127.0.0.1', '0.0.0.0', '::']

export interface Listening {
  app: FastifyInstance
  /** Absent for a console on its own. */
  runtime?: StudioRuntime
  url: Promise<string>
  /** One that Studio made, which the link must hold. */
  token?: string
}

export interface ListenDefaults {
  hostname?: string
  token?: string
}

/** Carries a `Listening` for each start. That is how `greenroom dev` learns of a Studio that a file starts itself. */
export const listenings: Channel = channel('greenroom.listen')

/** Carries a `ListenDefaults` before each start, for `greenroom dev` to fill in. */
export const defaultsWanted: Channel = channel('greenroom.listen-defaults')

export function listenDefaults(): ListenDefaults {
  const defaults: ListenDefaults = {}
  defaultsWanted.publish(defaults)
  return defaults
}

/** Gives the address to open in a browser on this machine. */
export function listen(server: Omit<Listening, 'url'>, host: string, port?: number): Promise<string> {
  const url = bind(server.app, host, port)
  listenings.publish({ ...server, url } satisfies Listening)
  return url
}

async function bind(app: FastifyInstance, host: string, port = defaultPort()): Promise<string> {
  await app.ready()
  await app.listen({ host, port }).catch((cause: unknown) => {
    const problem = explain(toErrorInfo(cause).code, host, port)
    throw problem ? new Error(problem, { cause }) : cause
  })
  const name = ANY_OR_OWN_ADDRESS.includes(host) ? 'localhost' : isIPv6(host) ? `[${host}]` : host
  return `http://${name}:${(app.server.address() as AddressInfo).port}`
}

function defaultPort(): number {
  const text = process.env.RUNNER_PORT?.trim()
  if (!text) return DEFAULT_PORT
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new Error(`RUNNER_PORT must be a number from 0 to 65535, not ${JSON.stringify(text)}.`)
}

function explain(code: string | undefined, host: string, port: number): string | undefined {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} on ${host} is taken. Stop the program that has it, or choose another with --port, \`port\` or RUNNER_PORT.`
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023.`
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
      return `${host} is not an address of this machine. Check --host or \`hostname\`.`
    default:
      return undefined
  }
}
