import { type McpStatus, toErrorInfo } from '@greenroom/studio-types'
import type { CallToolResult } from '@modelcontextprotocol/client'
import { untilAborted } from '../concurrency.ts'
import { AgentError } from '../errors.ts'
import { ToolSet } from '../tools/tool-set.ts'
import type { McpConnection } from './connection.ts'
import { toTools } from './mcp-tool.ts'
import type { McpHttpOptions, McpOptions, McpStdioOptions } from './options.ts'

const DEFAULT_CONNECT_TIMEOUT_MS = 20_000
/** After a failed attempt, `ready` tries again at most this often, and waits at most this long for it. */
const RETRY = { everyMs: 5000, waitMs: 500 }

/** An MCP server, which is connected to on first use and again whenever the connection has gone. */
export class McpServer {
  readonly name: string
  readonly transport: McpOptions['transport']
  /** The last list that the server gave. It outlasts a connection. */
  readonly tools: ToolSet = new ToolSet()
  status: McpStatus = 'idle'
  /** Why the server is unavailable. */
  error: string | undefined
  implementation: McpConnection['implementation']
  readonly #options: McpOptions
  readonly #open = new Set<McpConnection>()
  #current: McpConnection | undefined
  #connecting: Promise<McpConnection> | undefined
  #listing: Promise<void> = Promise.resolve()
  /** The list may be out of date, and the next `ready` asks for it. */
  #isListDue = false
  #closing = new AbortController()
  #failedAt: number | undefined

  constructor(options: McpOptions) {
    if (!options.name?.trim()) throw new TypeError('An MCP server needs a name.')
    this.name = options.name
    this.transport = options.transport
    this.#options = options
  }

  /** Rejects if the server cannot be reached. */
  async connect(): Promise<this> {
    await this.#connection()
    return this
  }

  /** Connects if that is due, and never rejects. A server that is known to be down holds nobody up for long. */
  async ready(): Promise<void> {
    if (this.#current && this.#isListDue) this.#relist(this.#current)
    if (this.#current) return this.#listing
    const failedAt = this.#failedAt
    if (failedAt !== undefined && (this.#connecting || Date.now() - failedAt < RETRY.everyMs)) return
    const attempt = this.#connection()
    const wait = failedAt === undefined ? attempt : untilAborted(attempt, AbortSignal.timeout(RETRY.waitMs))
    await wait.catch(() => undefined)
  }

  /** Starts a new session. Calls that are under way finish on the old one. */
  reconnect(): Promise<this> {
    if (this.#current) this.#retire(this.#current)
    return this.connect()
  }

  /** A call is sent again only if the server refused it for its session, and so did not run it. */
  async call(name: string, args: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult> {
    for (let attempt = 1; ; attempt++) {
      const connection = await this.#connection()
      try {
        return await connection.callTool(name, args, signal)
      } catch (error) {
        if (signal.aborted || connection.isAnswer(error)) throw error
        if (connection.isRefusal(error)) throw this.#error(`refused the call: ${connection.explain(error)}`)
        const isStale = connection.isStaleSession(error)
        this.#retire(connection, isStale ? undefined : connection.explain(error))
        if (isStale && attempt === 1) continue
        const outcome = isStale ? 'refused the call' : 'gave no answer, so the outcome is unknown'
        throw this.#error(`${outcome}: ${connection.explain(error)}`)
      }
    }
  }

  /** Ends the session and any child process. Using the server again connects again. */
  async close(): Promise<void> {
    this.#closing.abort(new Error('It was closed.'))
    this.#closing = new AbortController()
    await this.#connecting?.catch(() => undefined)
    this.#current = undefined
    this.#failedAt = undefined
    this.#report('idle')
    await Promise.all([...this.#open].map((connection) => connection.close()))
  }

  async #connection(): Promise<McpConnection> {
    if (this.#current) return this.#current
    this.#connecting ??= this.#connect().finally(() => {
      this.#connecting = undefined
    })
    return this.#connecting
  }

  async #connect(): Promise<McpConnection> {
    if (this.#failedAt === undefined) this.#report('connecting')
    const closing = this.#closing.signal
    const { McpConnection } = await import('./connection.ts')
    this.#isListDue = false
    let isListStale = false
    const connection: McpConnection = new McpConnection(this.#options, {
      onLost: (reason) => this.#current === connection && this.#retire(connection, reason),
      onListChanged: () => {
        isListStale = true
        if (this.#current === connection) this.#relist(connection)
      },
      onUnsubscribed: () => {
        this.#isListDue = true
      },
    })
    const signal = this.#deadline(closing)
    this.#open.add(connection)
    try {
      signal.throwIfAborted()
      await connection.open(signal)
      do {
        isListStale = false
        await this.#list(connection, signal)
      } while (isListStale)
    } catch (error) {
      const isLate = toErrorInfo(error).name === 'TimeoutError'
      const reason = connection.explain(isLate ? `It did not answer within ${this.#timeoutMs} ms` : error)
      this.#retire(connection)
      this.#failedAt = Date.now()
      this.#report('unavailable', reason)
      throw this.#error(`is unavailable: ${reason}`)
    }
    this.#current = connection
    this.#failedAt = undefined
    this.implementation = connection.implementation
    this.#report('connected')
    return connection
  }

  get #timeoutMs(): number {
    return this.#options.connectTimeoutMs ?? DEFAULT_CONNECT_TIMEOUT_MS
  }

  /** `AbortSignal.any` lets a timeout signal that nothing else holds be collected before it fires. */
  #deadline(closing: AbortSignal): AbortSignal {
    const late = new AbortController()
    setTimeout(() => late.abort(new DOMException('', 'TimeoutError')), this.#timeoutMs).unref()
    return AbortSignal.any([closing, late.signal])
  }

  async #list(connection: McpConnection, signal: AbortSignal): Promise<void> {
    this.tools.replace(toTools(this, this.#options, await connection.listTools(signal)))
  }

  /** If the list is refused, the old one serves until the next `ready`. */
  #relist(connection: McpConnection): void {
    this.#isListDue = false
    this.#listing = this.#listing
      .then(() => this.#list(connection, this.#deadline(this.#closing.signal)))
      .catch((error) => {
        if (connection.isRefusal(error)) this.#isListDue = true
        else this.#retire(connection, connection.explain(error))
      })
  }

  #retire(connection: McpConnection, reason?: string): void {
    if (this.#current === connection) {
      this.#current = undefined
      this.#report(reason ? 'unavailable' : 'idle', reason)
    }
    const forget = (): boolean => this.#open.delete(connection)
    connection.retire().then(forget, forget)
  }

  #report(status: McpStatus, error?: string): void {
    this.status = status
    this.error = error
  }

  #error(problem: string): AgentError {
    return new AgentError('McpConnectionError', 'mcp_unavailable', `The MCP server ${this.name} ${problem}`)
  }
}

export const mcp = {
  /** A server that runs as a child process. */
  stdio(options: McpStdioOptions): McpServer {
    if (!options.command) throw new TypeError('An MCP server on stdio needs a command.')
    return new McpServer({ ...options, transport: 'stdio' })
  },
  /** A server that speaks streamable HTTP. */
  http(options: McpHttpOptions): McpServer {
    const url = URL.parse(String(options.url))
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
      throw new TypeError('The url of an MCP server must be http or https. Credentials go in headers.')
    return new McpServer({ ...options, transport: 'http' })
  },
}

/** For a caller that wants the tools now, or an error if the server is down. */
export function connectMcp(server: McpServer): Promise<McpServer> {
  return server.connect()
}
