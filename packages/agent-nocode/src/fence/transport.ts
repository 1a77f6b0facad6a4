import { lookup } from 'node:dns/promises'
import { once, setMaxListeners } from 'node:events'
import { isIP, type Socket } from 'node:net'
import { pipeline, type Readable } from 'node:stream'
import { connect, createSecureContext, rootCertificates, type SecureContext } from 'node:tls'
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib'
import { Agent } from 'undici'
import {
  type Destination,
  type FencedAnswer,
  type FencedRequest,
  type FenceOptions,
  NotSentError,
  type RequestLimits,
} from './fence.ts'
import { isOwnAddress, isPublicAddress, nameRefusal, plainHost } from './public-hosts.ts'

const CONNECT_TIMEOUT_MS = 30_000

/** The fence's connections. Each is checked as it opens, so one that is used again needs no second look-up. */
export class Transport {
  readonly #options: FenceOptions
  readonly #allowed: Set<string>
  readonly #secureContext: SecureContext | undefined
  readonly #closing = new AbortController()
  readonly #agent = new Agent({
    connect: ({ hostname, port }, done) => {
      this.#open(plainHost(hostname), Number(port || 443)).then(
        (socket) => done(null, socket),
        (error) => done(new NotSentError(error.message, { cause: error }), null),
      )
    },
  })

  constructor(options: FenceOptions) {
    this.#options = options
    setMaxListeners(0, this.#closing.signal)
    this.#allowed = new Set(options.allowHosts?.map(plainHost))
    this.#secureContext = options.ca
      ? createSecureContext({ ca: [...rootCertificates, options.ca] })
      : undefined
  }

  async send(request: FencedRequest, { timeoutS, maxBytes }: RequestLimits): Promise<FencedAnswer> {
    const url = new URL(request.url)
    if (url.protocol !== 'https:') throw new NotSentError('only https:// requests are sent.')
    const deadline = new AbortController()
    let timer: NodeJS.Timeout | undefined
    // undici does not heed a signal while it connects, so the deadline is raced as well.
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new DOMException(`${url.hostname} did not answer within ${timeoutS} s.`, 'TimeoutError'))
        deadline.abort()
      }, timeoutS * 1000)
    })
    try {
      return await Promise.race([this.#exchange(url, request, maxBytes, deadline.signal), timeout])
    } finally {
      clearTimeout(timer)
    }
  }

  async close(): Promise<void> {
    this.#closing.abort()
    await this.#agent.destroy()
  }

  async #exchange(
    url: URL,
    request: FencedRequest,
    maxBytes: number,
    signal: AbortSignal,
  ): Promise<FencedAnswer> {
    const { statusCode, headers, body } = await this.#agent.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: request.method,
      headers: [
        ...request.headers.flatMap(({ name, value }) => [name, value]),
        'accept-encoding',
        'gzip, br',
      ],
      body: request.body,
      signal,
    })
    const chunks: Buffer[] = []
    let size = 0
    for await (const chunk of decompressed(body, String(headers['content-encoding'] ?? ''))) {
      chunks.push(chunk)
      size += chunk.length
      if (size >= maxBytes) break
    }
    return {
      status: statusCode,
      contentType: String(headers['content-type'] ?? ''),
      body: Buffer.concat(chunks, Math.min(size, maxBytes)),
    }
  }

  async #open(host: string, port: number): Promise<Socket> {
    const isAllowed = this.#allowed.has(host)
    const refusal = isAllowed ? undefined : nameRefusal(host)
    if (refusal) throw new Error(`${host} ${refusal}.`)
    const addresses = await (this.#options.resolve ?? resolve)(host).catch(() => [])
    if (addresses.length === 0) throw new Error(`the name ${host} was not found.`)
    if (!isAllowed && !addresses.every(isPublicAddress))
      throw new Error(
        `${host} has an address that is not public, and requests go only to the public internet.`,
      )
    if (!isAllowed && addresses.some(isOwnAddress))
      throw new Error(`${host} is a name of this machine, and requests go only to the public internet.`)
    const destination = { host, port, addresses }
    try {
      return await (this.#options.connect?.(destination) ?? this.#connect(destination))
    } catch (cause) {
      const reason = cause instanceof AggregateError ? cause.errors[0] : cause
      throw new Error(`${host} could not be reached (${reason.message}).`, { cause })
    }
  }

  async #connect({ host, port, addresses }: Destination): Promise<Socket> {
    const checked = addresses.map((address) => ({ address, family: isIP(address) }))
    const options = {
      host,
      port,
      servername: isIP(host) ? undefined : host,
      secureContext: this.#secureContext,
      ALPNProtocols: ['http/1.1'],
      autoSelectFamily: true,
    }
    const socket = connect({
      ...options,
      lookup: (_host, _options, done) => process.nextTick(done, null, checked),
    })
    const giveUp = (): void => void socket.destroy(new Error('the connection did not open'))
    const timer = setTimeout(giveUp, CONNECT_TIMEOUT_MS)
    const { signal } = this.#closing
    signal.addEventListener('abort', giveUp)
    try {
      if (signal.aborted) giveUp()
      await once(socket, 'secureConnect')
      return socket.setNoDelay(true)
    } finally {
      clearTimeout(timer)
      signal.removeEventListener('abort', giveUp)
    }
  }
}

async function resolve(host: string): Promise<string[]> {
  return (await lookup(host, { all: true })).map(({ address }) => address)
}

function decompressed(body: Readable, header: string): Readable {
  const encoding = header.trim().toLowerCase()
  // The last stream reports a failure of either. The flush modes accept an empty body.
  if (/^(x-)?gzip$|^deflate$/.test(encoding))
    return pipeline(body, createUnzip({ finishFlush: constants.Z_SYNC_FLUSH }), () => {})
  if (encoding === 'br')
    return pipeline(body, createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH }), () => {})
  if (encoding === '' || encoding === 'identity') return body
  return body.destroy(new Error('the answer is compressed in a way that was not asked for.'))
}
