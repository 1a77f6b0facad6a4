import { clip, toErrorInfo } from '@greenroom/studio-types'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import {
  type CallToolResult,
  CallToolResultSchema,
  type Tool as ListedTool,
  ListToolsResultSchema,
  McpError,
  ToolListChangedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js'
import { untilAborted } from '../concurrency.ts'
import { traceFields } from '../telemetry/otel.ts'
import { MAX_DELAY_MS } from '../timer.ts'
import { HttpTransport } from './http-transport.ts'
import type { McpOptions } from './options.ts'

export interface ConnectionListener {
  onListChanged(): void
  /** The connection ended without having been closed. */
  onLost(reason: string): void
}

const GOODBYE_MS = 1000
const STDERR_KEPT = 300
/** These turn one request away, and say nothing against its session. */
const REFUSAL_STATUSES = [401, 403, 413, 429]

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
  readonly #client = new Client({ name: 'greenroom', version: '1' })
  readonly #transport: StdioClientTransport | HttpTransport
  readonly #calls = new Set<Promise<unknown>>()
  #stderr = ''
  #isProbing = false
  #closed: Promise<void> | undefined

  constructor(options: McpOptions, listener: ConnectionListener) {
    this.#transport = options.transport === 'stdio' ? this.#spawn(options) : new HttpTransport(options)
    this.#client.setNotificationHandler(ToolListChangedNotificationSchema, listener.onListChanged)
    this.#client.onerror = (error) => this.#probe(error)
    this.#client.onclose = () => {
      if (this.#transport instanceof StdioClientTransport) children.delete(this.#transport)
      if (!this.#closed) listener.onLost(this.explain('The connection closed'))
    }
  }

  get implementation(): { name: string; version: string } | undefined {
    const server = this.#client.getServerVersion()
    return server && { name: server.name, version: server.version }
  }

  open(signal: AbortSignal): Promise<void> {
    return untilAborted(this.#client.connect(this.#transport, { timeout: MAX_DELAY_MS }), signal)
  }

  /** Every page. The signal also ends a server that pages for ever. */
  async listTools(signal: AbortSignal): Promise<ListedTool[]> {
    if (!this.#client.getServerCapabilities()?.tools) return []
    const tools = new Map<string, ListedTool>()
    let cursor: string | undefined
    do {
      const request = this.#client.request(
        { method: 'tools/list', params: { cursor } },
        ListToolsResultSchema,
      )
      const page = await untilAborted(request, signal)
      for (const tool of page.tools) tools.set(tool.name, tool)
      cursor = page.nextCursor
    } while (cursor)
    return [...tools.values()]
  }

  /** The executor's signal carries the timeout. */
  callTool(name: string, args: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult> {
    const call = this.#client.request(
      { method: 'tools/call', params: { name, arguments: args, _meta: traceFields() } },
      CallToolResultSchema,
      { signal, timeout: MAX_DELAY_MS },
    )
    this.#calls.add(call)
    return call.finally(() => this.#calls.delete(call))
  }

  /** The server did not know the session, so it cannot have run the request. Many answer 400 for 404. */
  isStaleSession(error: unknown): boolean {
    const hasSession = this.#transport instanceof HttpTransport && this.#transport.sessionId
    return Boolean(hasSession) && error instanceof StreamableHTTPError && [400, 404].includes(error.code ?? 0)
  }

  /** The request was turned away before it ran, and the connection is sound. */
  isRefusal(error: unknown): boolean {
    return error instanceof StreamableHTTPError && REFUSAL_STATUSES.includes(error.code ?? 0)
  }

  /** The server itself answered with an error, and the connection is sound. */
  isAnswer(error: unknown): boolean {
    return error instanceof McpError && this.#client.transport !== undefined
  }

  /** A failure in words, with the cause that `fetch` hides or the last that the process printed. */
  explain(error: unknown): string {
    const cause = error instanceof Error && error.cause ? ` (${toErrorInfo(error.cause).message})` : ''
    const status = error instanceof StreamableHTTPError ? ` (HTTP ${error.code})` : ''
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
  }

  #spawn({ command, args, env, cwd }: Extract<McpOptions, { transport: 'stdio' }>): StdioClientTransport {
    const transport = new StdioClientTransport({ command, args, env, cwd, stderr: 'pipe' })
    transport.stderr?.on('data', (chunk) => {
      this.#stderr = `${this.#stderr}${chunk}`.slice(-STDERR_KEPT)
    })
    children.add(transport)
    return transport
  }

  /** When an HTTP stream breaks, finds out whether the server is gone, and if so ends the connection. */
  async #probe(error: Error): Promise<void> {
    const isHttp = this.#transport instanceof HttpTransport
    if (!isHttp || this.#isProbing || this.#closed || error instanceof StreamableHTTPError) return
    this.#isProbing = true
    await this.#client
      .ping()
      .catch((failure) =>
        this.isAnswer(failure) || this.isRefusal(failure) ? undefined : this.#transport.close(),
      )
    this.#isProbing = false
  }
}
