import { type AddressInfo, isIPv6 } from 'node:net'
import { toErrorInfo } from '@greenroom/studio-types'
import type { FastifyInstance } from 'fastify'

const DEFAULT_PORT = 4021
const ANY_OR_OWN_ADDRESS = ['127.0.0.1', '0.0.0.0', '::']

/** Gives the address to open in a browser on this machine. */
export async function listen(
  app: FastifyInstance,
  host: string,
  port: number = defaultPort(),
): Promise<string> {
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
      return `Port ${port} on ${host} is taken. Stop the program that has it, or set \`port\` or RUNNER_PORT.`
    case 'EACCES':
      return `This user may not listen on port ${port}. Set \`port\` to one above 1023.`
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
      return `${host} is not an address of this machine. Check \`hostname\`.`
    default:
      return undefined
  }
}
