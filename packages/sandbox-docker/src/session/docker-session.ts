import {
  normalizeSandboxPath,
  type SandboxCommand,
  type SandboxExecEvent,
  type SandboxExecOptions,
  type SandboxExecResult,
  type SandboxFileEntry,
  type SandboxPort,
  SandboxPortError,
  type SandboxProcess,
  type SandboxProcessLogs,
  type SandboxSession,
  SandboxSessionDestroyedError,
  type SandboxTextPage,
  type SandboxTextPageOptions,
  type SandboxWaitOptions,
} from '@greenroom/studio-types'
import type { Channel, Job } from '../channel/channel.ts'
import type { SandboxContainer } from '../docker/container.ts'
import type { Settings } from '../options.ts'
import { exec, execStream } from './exec.ts'
import { Expiry } from './expiry.ts'
import type { WorkspaceFiles } from './files.ts'
import { ManagedProcesses } from './processes.ts'
import { waitForPort } from './wait-for-port.ts'

export interface SessionParts {
  id: string
  settings: Settings
  container: SandboxContainer
  channel: Channel
  files: WorkspaceFiles
  publishedPorts: SandboxPort[]
  /** Removes the container and, if it is due to go, the workspace. */
  remove(): Promise<void>
}

/** One running container. `DockerSandbox.createSession` makes it, and whoever called that destroys it. */
export class DockerSandboxSession implements SandboxSession {
  readonly provider = 'docker'
  readonly id: string
  readonly workdir: string
  readonly defaultTimeoutMs: number
  /** The name that `docker ps` shows. */
  readonly containerName: string
  readonly publishedPorts: readonly SandboxPort[]
  readonly #parts: SessionParts
  readonly #processes: ManagedProcesses
  readonly #expiry = new Expiry()
  #ended: SandboxSessionDestroyedError | undefined
  #removal: Promise<void> | undefined

  constructor(parts: SessionParts) {
    this.#parts = parts
    this.id = parts.id
    this.workdir = parts.settings.workdir
    this.defaultTimeoutMs = parts.settings.limits.timeoutMs
    this.containerName = parts.container.name
    this.publishedPorts = parts.publishedPorts
    this.#processes = new ManagedProcesses(parts.channel, parts.settings.limits)

    // Nobody awaits these. A removal that fails is tried again, and reported, by `destroy`.
    const end = (reason: string) => void this.#end(reason).catch(() => {})
    this.#expiry.start(parts.settings.lifecycle, end)
    parts.container.onStop = () => end('has ended because its container stopped')
  }

  get destroyed(): boolean {
    return this.#ended !== undefined
  }

  exec(options: SandboxExecOptions): Promise<SandboxExecResult> {
    return this.#exec(options)
  }

  execStream(options: SandboxExecOptions): AsyncIterable<SandboxExecEvent> {
    return execStream((streaming, onJob) => this.#exec(streaming, onJob), options)
  }

  readFile(path: string): Promise<Buffer> {
    return this.#use(() => this.#parts.files.read(path))
  }

  async readTextFile(path: string): Promise<string> {
    return (await this.readFile(path)).toString()
  }

  readTextFilePage(path: string, options: SandboxTextPageOptions = {}): Promise<SandboxTextPage> {
    return this.#use(() => this.#parts.files.readPage(path, options))
  }

  writeFile(path: string, content: Uint8Array): Promise<void> {
    return this.#use(async () => {
      await this.#parts.files.write(path, content)
      const event = { sessionId: this.id, path: normalizeSandboxPath(path), size: content.length }
      await this.#parts.settings.hooks.onFileWrite?.(event)
    })
  }

  writeTextFile(path: string, content: string): Promise<void> {
    return this.writeFile(path, Buffer.from(content))
  }

  listFiles(path = '.'): Promise<SandboxFileEntry[]> {
    return this.#use(() => this.#parts.files.list(path))
  }

  waitForPort(containerPort: number, options: SandboxWaitOptions = {}): Promise<SandboxPort> {
    return this.#use(async () => {
      const port = this.publishedPorts.find((published) => published.containerPort === containerPort)
      if (!port) {
        throw new SandboxPortError(
          `The port ${containerPort} is not published. List it in the session's ports.`,
        )
      }
      await waitForPort(this.#parts.channel, containerPort, options)
      return port
    })
  }

  startProcess(command: SandboxCommand): Promise<SandboxProcess> {
    return this.#use(() => this.#processes.start(command))
  }

  listProcesses(): Promise<SandboxProcess[]> {
    return this.#use(() => this.#processes.list())
  }

  readProcessLogs(id: string, options: { tailBytes?: number } = {}): Promise<SandboxProcessLogs> {
    return this.#use(() => this.#processes.readLogs(id, options.tailBytes))
  }

  stopProcess(id: string, options: { gracePeriodMs?: number } = {}): Promise<SandboxProcess> {
    return this.#use(() => this.#processes.stop(id, options.gracePeriodMs))
  }

  /** Ends every command and removes the container. It is safe to call again. */
  destroy(): Promise<void> {
    return this.#end('was destroyed')
  }

  #exec(options: SandboxExecOptions, onJob?: (job: Job) => void): Promise<SandboxExecResult> {
    return this.#use(async () => {
      const { hooks, limits } = this.#parts.settings
      const event = { sessionId: this.id, command: options.command, args: options.args, cwd: options.cwd }
      await hooks.onExecStart?.(event)
      const result = await exec(this.#parts.channel, limits, options, onJob)
      await hooks.onExecEnd?.({ ...event, result })
      return result
    })
  }

  async #use<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.#ended) throw this.#ended
    return this.#expiry.during(work)
  }

  #end(reason: string): Promise<void> {
    this.#ended ??= new SandboxSessionDestroyedError(
      `The sandbox ${this.id} ${reason}. Create a new session.`,
    )
    this.#expiry.stop()
    this.#parts.channel.close(this.#ended)
    this.#removal ??= this.#parts.remove().then(
      async () => void (await this.#parts.settings.hooks.onDestroy?.({ sessionId: this.id })),
      (error) => {
        this.#removal = undefined
        throw error
      },
    )
    return this.#removal
  }
}
