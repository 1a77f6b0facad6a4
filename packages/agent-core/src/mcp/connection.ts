import { clip, toErrorInfo } from '@greenroom/studio-types'
import {
  type CallToolResult,
  Client,
  InsufficientScopeError,
  type Tool as ListedTool,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { untilAborted } from '../concurrency.ts'
import { traceFields } from '../telemetry/otel.ts'
import { MAX_DELAY_MS } from '../timer.ts'
import { HttpTransport } from './http-transport.ts'
import type { McpOptions } from './options.ts'

export interface ConnectionListener {
  onListChanged(): void
  /** Changes go unannounced until the tools are listed again. */
  onUnsubscribed(): void
  /** The connection ended without having been closed. */
  onLost(reason: string): void
}

const GOODBYE_MS = 1000
const SUBSCRIBE_MS = 5000
const STDERR_KEPT = 300
/** These turn one request away, and say nothing against its session. */
const REFUSAL_STATUSES = [401, 403, 413, 429]
/** The server answered by asking for input, which this client does not give. */
const INPUT_CODES = [SdkErrorCode.CapabilityNotSupported, SdkErrorCode.InputRequiredRoundsExceeded]

const children = new Set<StdioClientTransport>()
process.once('exit', () => {
  for (const { pid } of children) {
    try {
      if (pid) process.kill(pid)
    } catch {
      // It has already ended.
    }
  }
})

/** One session with a server, and the only code that loads the SDK. It is never opened twice. */
export class McpConnection {
  readonly #options: McpOptions
  readonly #listener: ConnectionListener
  readonly #calls = new Set<Promise<unknown>>()
  #client: Client
  #transport: StdioClientTransport | HttpTransport
  #listed = new Map<string, ListedTool>()
  #stderr = ''
  #isProbing = false
  #isSubscribed = false
  #closed: Promise<void> | undefined

  constructor(options: McpOptions, listener: ConnectionListener) {
    this.#options = options
    this.#listener = listener
    this.#client = this.#createClient()
    this.#transport = this.#createTransport()
  }

  get implementation(): { name: string; version: string } | undefined {
    const server = this.#client.getServerVersion()
    return server && { name: server.name, version: server.version }
  }

  /**
   * Agrees on a revision, by discovery or by the older handshake. If the server cannot take one, it gets the
   * other. On stdio the handshake goes first: to discover, the SDK runs the command a second time, and waits
   * on a server that ignores the question.
   */
  async open(signal: AbortSignal): Promise<void> {
    const isHttp = this.#options.transport === 'http'
    try {
      await this.#connect(isHttp ? 'auto' : 'legacy', signal)
    } catch (error) {
      const isMisunderstood = isHttp
        ? error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed
        : error instanceof ProtocolError
      if (!isMisunderstood || this.#closed) throw error
      // The SDK has closed the first pair.
      this.#client = this.#createClient()
      this.#transport = this.#createTransport()
      await this.#connect(isHttp ? 'legacy' : 'auto', signal)
    }
  }

  /** Every page. The signal also ends a server that pages for ever. */
  async listTools(signal: AbortSignal): Promise<ListedTool[]> {
    if (!this.#client.getServerCapabilities()?.tools) return []
    await untilAborted(this.#subscribe(), signal)
    const tools = new Map<string, ListedTool>()
    let cursor: string | undefined
    do {
      const request = this.#client.request({ method: 'tools/list', params: { cursor } })
      const page = await untilAborted(request, signal)
      for (const tool of page.tools) tools.set(tool.name, tool)
      cursor = page.nextCursor
    } while (cursor)
    this.#listed = tools
    return [...tools.values()]
  }

  /** The executor's signal carries the timeout. */
  callTool(name: string, args: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult> {
    // The input schema says which arguments go in headers too. Given no output schema, the SDK checks no result.
    const toolDefinition = { name, inputSchema: this.#listed.get(name)?.inputSchema ?? { type: 'object' } }
    const call = this.#client.callTool(
      { name, arguments: args, _meta: traceFields() },
      { signal, timeout: MAX_DELAY_MS, toolDefinition },
    )
    this.#calls.add(call)
    return call.finally(() => this.#calls.delete(call))
  }

  /** The server did not know the session, so it cannot have run the request. Many answer 400 for 404. */
  isStaleSession(error: unknown): boolean {
    const hasSession = this.#transport instanceof HttpTransport && this.#transport.sessionId
    return Boolean(hasSession) && [400, 404].includes(statusOf(error))
  }

  /** The request was turned away before it ran, and the connection is sound. */
  isRefusal(error: unknown): boolean {
    return REFUSAL_STATUSES.includes(statusOf(error))
  }

  /** The server itself answered with an error, and the connection is sound. */
  isAnswer(error: unknown): boolean {
    return error instanceof ProtocolError || (error instanceof SdkError && INPUT_CODES.includes(error.code))
  }

  /** A failure in words, with the cause that `fetch` hides or the last that the process printed. */
  explain(error: unknown): string {
    const cause = error instanceof Error && error.cause ? ` (${toErrorInfo(error.cause).message})` : ''
    const status = statusOf(error) ? ` (HTTP ${statusOf(error)})` : ''
    const printed = this.#stderr.trim() && ` It last printed: ${clip(this.#stderr, STDERR_KEPT)}`
    return `${clip(toErrorInfo(error).message, 300).replace(/[.:]$/, '')}${cause}${status}.${printed}`
  }

  /** Closes once the calls under way have their answers. */
  async retire(): Promise<void> {
    await Promise.allSettled(this.#calls)
    await this.close()
  }

  close(): Promise<void> {
    this.#closed ??= this.#close()
    return this.#closed
  }

  async #close(): Promise<void> {
    const transport = this.#transport
    if (transport instanceof HttpTransport)
      await untilAborted(transport.terminateSession(), AbortSignal.timeout(GOODBYE_MS)).catch(() => undefined)
    await transport.close()
    if (transport instanceof StdioClientTransport) children.delete(transport)
  }

  #createClient(): Client {
    const client = new Client({ name: 'greenroom', version: '1' })
    client.setNotificationHandler('notifications/tools/list_changed', this.#listener.onListChanged)
    client.onerror = (error) => this.#probe(error)
    client.onclose = () => {
      if (client === this.#client && !this.#closed)
        this.#listener.onLost(this.explain('The connection closed'))
    }
    return client
  }

  #createTransport(): StdioClientTransport | HttpTransport {
    if (this.#options.transport === 'http') return new HttpTransport(this.#options)
    const { command, args, env, cwd } = this.#options
    const transport = new StdioClientTransport({ command, args, env, cwd, stderr: 'pipe' })
    transport.stderr?.on('data', (chunk) => {
      this.#stderr = `${this.#stderr}${chunk}`.slice(-STDERR_KEPT)
    })
    transport.onclose = () => children.delete(transport)
    children.add(transport)
    return transport
  }

  #connect(mode: 'auto' | 'legacy', signal: AbortSignal): Promise<void> {
    this.#client.setVersionNegotiation({ mode })
    return untilAborted(this.#client.connect(this.#transport, { timeout: MAX_DELAY_MS }), signal)
  }

  /** From revision 2026-07-28, changes are announced only to subscribers. A server that takes none still serves. */
  async #subscribe(): Promise<void> {
    const client = this.#client
    const isOffered =
      client.getProtocolEra() === 'modern' && client.getServerCapabilities()?.tools?.listChanged
    if (!isOffered || this.#isSubscribed) return
    const subscription = await client
      .listen({ toolsListChanged: true }, { timeout: SUBSCRIBE_MS })
      .catch(() => undefined)
    this.#isSubscribed = subscription !== undefined
    subscription?.closed.then(() => {
      this.#isSubscribed = false
      if (!this.#closed) this.#listener.onUnsubscribed()
    })
  }

  /** When an HTTP stream breaks, finds out whether the server is gone, and if so ends the connection. */
  async #probe(error: Error): Promise<void> {
    const era = this.#client.getProtocolEra()
    if (this.#options.transport !== 'http' || !era || this.#isProbing || this.#closed || statusOf(error))
      return
    this.#isProbing = true
    try {
      await (era === 'modern' ? this.#client.discover() : this.#client.ping())
    } catch (failure) {
      const isBusy = failure instanceof SdkError && failure.code === SdkErrorCode.RequestTimeout
      if (!isBusy && !this.isAnswer(failure) && !this.isRefusal(failure)) await this.#transport.close()
    }
    this.#isProbing = false
  }
}

/** The HTTP status that a request failed with, or 0. */
function statusOf(error: unknown): number {
  if (error instanceof InsufficientScopeError) return 403
  return error instanceof SdkHttpError ? error.status : 0
}
