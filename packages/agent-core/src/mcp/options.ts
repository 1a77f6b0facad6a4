import type { ApprovalPolicy } from '../tools/tool.ts'

/** A tool as its server lists it. The hints are the server's own claims. */
export interface McpToolInfo {
  name: string
  description?: string
  annotations?: { readOnlyHint?: boolean; destructiveHint?: boolean }
}

export interface McpServerOptions {
  name: string
  /** Which calls need a person. A function decides tool by tool, also for tools that are listed later. */
  approval?: boolean | ApprovalPolicy | ((tool: McpToolInfo) => boolean | ApprovalPolicy | undefined)
  /** Which tools agents get. Absent, all of them. */
  include?: string[] | ((tool: McpToolInfo) => boolean)
  /** Goes before each tool's name. */
  prefix?: string
  /** For one call. Defaults to the agent's `toolTimeout`. */
  timeoutMs?: number
  /** For starting the server and listing its tools. Defaults to 20 seconds. */
  connectTimeoutMs?: number
}

export interface McpStdioOptions extends McpServerOptions {
  command: string
  args?: string[]
  /** Of this process's own variables, the server gets only a few, such as PATH and HOME. */
  env?: Record<string, string>
  cwd?: string
}

export interface McpHttpOptions extends McpServerOptions {
  url: string | URL
  headers?: Record<string, string>
}

export type McpOptions = (McpStdioOptions & { transport: 'stdio' }) | (McpHttpOptions & { transport: 'http' })
