import type {
  StudioSandboxFileEntry,
  StudioSandboxPort,
  StudioSandboxProcess,
  StudioSandboxProcessLogsResponse,
} from './wire.ts'

/** Tools keep their `SandboxToolMetadata` under this key, so that Studio can find their session. */
export const SANDBOX_TOOL_METADATA: unique symbol = Symbol.for('greenroom.sandbox.tool.metadata')

export interface SandboxToolMetadata {
  session: SandboxSession
}

export interface SandboxProvider {
  readonly provider: string
  createSession(options?: SandboxSessionOptions): Promise<SandboxSession>
}

export interface SandboxSessionOptions {
  id?: string
  workspace?: SandboxWorkspace
  manifest?: SandboxManifest
  metadata?: Record<string, string>
}

export type SandboxWorkspace =
  { mode: 'ephemeral' } | { mode: 'persistent'; id: string; destroyOnSessionDestroy?: boolean }

/** What a session starts with. A file that a persistent workspace already holds is left as it is. */
export interface SandboxManifest {
  files?: Record<string, string | Uint8Array>
  directories?: string[]
  env?: Record<string, string>
}

/** What every provider's session does. Paths are relative to `workdir` and cannot leave it. */
export interface SandboxSession extends Partial<SandboxPorts>, Partial<SandboxProcesses> {
  readonly id: string
  readonly provider: string
  readonly workdir: string
  /** True once the session is destroyed or has expired. */
  readonly destroyed?: boolean
  /** The timeout of a command that names none. */
  readonly defaultTimeoutMs?: number
  exec(options: SandboxExecOptions): Promise<SandboxExecResult>
  execStream(options: SandboxExecOptions): AsyncIterable<SandboxExecEvent>
  readFile(path: string): Promise<Uint8Array>
  readTextFile(path: string): Promise<string>
  readTextFilePage?(path: string, options?: SandboxTextPageOptions): Promise<SandboxTextPage>
  /** Creates the parent directories. */
  writeFile(path: string, content: Uint8Array): Promise<void>
  writeTextFile(path: string, content: string): Promise<void>
  /** One directory level, with paths relative to `workdir`. */
  listFiles(path?: string): Promise<SandboxFileEntry[]>
  destroy(): Promise<void>
}

export interface SandboxPorts {
  readonly publishedPorts: readonly SandboxPort[]
  waitForPort(containerPort: number, options?: SandboxWaitOptions): Promise<SandboxPort>
}

export interface SandboxProcesses {
  startProcess(command: SandboxCommand): Promise<SandboxProcess>
  listProcesses(): Promise<SandboxProcess[]>
  readProcessLogs(id: string, options?: { tailBytes?: number }): Promise<SandboxProcessLogs>
  stopProcess(id: string, options?: { gracePeriodMs?: number }): Promise<SandboxProcess>
}

/** A program and its literal arguments. No shell reads them. */
export interface SandboxCommand {
  command: string
  args?: readonly string[]
  cwd?: string
  env?: Record<string, string>
}

export interface SandboxExecOptions extends SandboxCommand {
  timeoutMs?: number
  input?: string | Uint8Array
  signal?: AbortSignal
  onStdout?: (chunk: Uint8Array) => void
  onStderr?: (chunk: Uint8Array) => void
}

export interface SandboxExecResult {
  stdout: string
  stderr: string
  exitCode: number
  durationMs: number
  timedOut: boolean
  aborted: boolean
  stdoutTruncated: boolean
  stderrTruncated: boolean
}

export type SandboxExecEvent =
  { type: 'stdout' | 'stderr'; chunk: Uint8Array; text: string } | { type: 'exit'; result: SandboxExecResult }

export type SandboxFileEntry = StudioSandboxFileEntry

export interface SandboxTextPageOptions {
  /** Counted from 1. */
  startLine?: number
  lineCount?: number
  maxBytes?: number
}

export interface SandboxTextPage {
  content: string
  startLine: number
  endLine: number | null
  nextStartLine: number | null
  truncated: boolean
  truncatedBy: 'lines' | 'bytes' | null
}

export type SandboxPort = StudioSandboxPort

export interface SandboxWaitOptions {
  timeoutMs?: number
  intervalMs?: number
  signal?: AbortSignal
}

export type SandboxProcess = StudioSandboxProcess

export type SandboxProcessLogs = Omit<StudioSandboxProcessLogsResponse, 'sandboxRef' | 'processId'>
