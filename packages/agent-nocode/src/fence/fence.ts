import type { Socket } from 'node:net'
import type { DefinitionHeader } from '@greenroom/studio-types'
import type { Transport } from './transport.ts'

/** Where a connection may go. Every address has been checked. */
export interface Destination {
  host: string
  port: number
  addresses: string[]
}

export interface FenceOptions {
  /** Host names that may have private addresses, for local work. */
  allowHosts?: string[]
  /** Certificates to trust beside Node's own, as PEM. */
  ca?: string
  /** For tests: gives a name's addresses in place of the system's resolver. */
  resolve?(host: string): Promise<string[]>
  /** For tests: opens the TLS connection. */
  connect?(destination: Destination): Promise<Socket>
}

export interface FencedRequest {
  method: string
  url: string
  headers: DefinitionHeader[]
  body: string | null
}

export interface RequestLimits {
  /** For all of it: resolving, connecting, sending and reading. */
  timeoutS: number
  /** Reading stops after this many bytes, counted after decompression. */
  maxBytes: number
}

export interface FencedAnswer {
  status: number
  contentType: string
  body: Buffer
}

/** No byte of the request has left. After any other failure, the server may have it. */
export class NotSentError extends Error {}

/** Holds requests to the public internet: https only, to the very addresses it checked, with no redirect. */
export class Fence {
  readonly #options: FenceOptions
  #transport: Promise<Transport> | undefined

  constructor(options: FenceOptions = {}) {
    this.#options = options
  }

  /** Resolves with an answer of any status. Rejects when there is none, with a clause that says why. */
  async send(request: FencedRequest, limits: RequestLimits): Promise<FencedAnswer> {
    this.#transport ??= import('./transport.ts').then(({ Transport }) => new Transport(this.#options))
    return (await this.#transport).send(request, limits)
  }

  /** Ends every connection, and the requests on them. */
  async close(): Promise<void> {
    await (await this.#transport)?.close()
  }
}
