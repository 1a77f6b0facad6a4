import {
  createValidator,
  notFound,
  type SandboxSession,
  StudioError,
  type StudioSandboxesSummary,
  type StudioSandboxFilesResponse,
  StudioSandboxPortsResponse,
  StudioSandboxProcessesResponse,
  StudioSandboxProcessLogsResponse,
  type StudioSandboxSummary,
  textTail,
  unsupported,
} from '@greenroom/studio-types'
import type { AgentRegistry } from '../agents/agent-registry.ts'
import { type DiscoveredSandbox, SandboxDiscovery } from './discovery.ts'
import { atPath, listDirectory, readRegularFile, type SandboxFile } from './files.ts'
import { expectValid, toStudioError } from './provider-errors.ts'

const checkPorts = createValidator(StudioSandboxPortsResponse.properties.ports, 'the ports')
const checkProcesses = createValidator(StudioSandboxProcessesResponse.properties.processes, 'the processes')
const checkLogs = createValidator(StudioSandboxProcessLogsResponse, 'the logs')

/** A read-only view of the sandboxes that agents use. It never writes to one, or destroys one. */
export class SandboxInspector {
  readonly #discovery: SandboxDiscovery
  /** Sessions that do not say whether they are destroyed, and have failed in the way that shows it. */
  readonly #seenDestroyed = new WeakSet<SandboxSession>()
  readonly #process: StudioSandboxesSummary['process']

  /** `process` is named in answers, for where a request may have reached any of several. */
  constructor(agents: AgentRegistry, process?: StudioSandboxesSummary['process']) {
    this.#discovery = new SandboxDiscovery(agents, process?.host)
    this.#process = process
  }

  count(): number {
    return this.#discovery.scan().length
  }

  list(): StudioSandboxesSummary {
    const sandboxes = this.#discovery
      .scan()
      .map(({ session, summary }) =>
        this.#isDestroyed(session) ? { ...summary, destroyed: true as const } : summary,
      )
    return { sandboxes, process: this.#process }
  }

  get(sandboxRef: string): Promise<StudioSandboxSummary> {
    return this.#inspect(sandboxRef, async ({ session, summary }) => {
      await probe(session)
      return summary
    })
  }

  listFiles(sandboxRef: string, requestedPath = '.'): Promise<StudioSandboxFilesResponse> {
    return this.#inspect(sandboxRef, ({ session }) =>
      atPath(requestedPath, async (path) => ({
        sandboxRef,
        path,
        entries: await listDirectory(session, path),
      })),
    )
  }

  readFile(sandboxRef: string, requestedPath: string): Promise<SandboxFile> {
    return this.#inspect(sandboxRef, ({ session }) =>
      atPath(requestedPath, (path) => readRegularFile(session, path)),
    )
  }

  listPorts(sandboxRef: string): Promise<StudioSandboxPortsResponse> {
    return this.#inspect(sandboxRef, async ({ session }) => {
      await probe(session)
      if (!Array.isArray(session.publishedPorts)) throw lacks(session, 'published ports', 'ports')
      const ports = expectValid(checkPorts, session.publishedPorts).map(
        ({ containerPort, host, hostPort, protocol }) => ({ containerPort, host, hostPort, protocol }),
      )
      return { sandboxRef, ports }
    })
  }

  listProcesses(sandboxRef: string): Promise<StudioSandboxProcessesResponse> {
    return this.#inspect(sandboxRef, async ({ session }) => {
      if (!session.listProcesses || !session.readProcessLogs)
        throw lacks(session, 'managed processes', 'processes')
      // Only the known fields go on: a provider's record may also hold the process's environment.
      const processes = expectValid(checkProcesses, await session.listProcesses()).map(
        ({ id, command, args, cwd, status, exitCode, startedAt, endedAt }) => ({
          id,
          command,
          args,
          cwd,
          status,
          exitCode,
          startedAt,
          endedAt,
        }),
      )
      return { sandboxRef, processes }
    })
  }

  readProcessLogs(
    sandboxRef: string,
    processId: string,
    tailBytes = 65_536,
  ): Promise<StudioSandboxProcessLogsResponse> {
    return this.#inspect(sandboxRef, async ({ session }) => {
      if (!session.listProcesses || !session.readProcessLogs)
        throw lacks(session, 'process logs', 'processes.logs')
      const processes = expectValid(checkProcesses, await session.listProcesses())
      if (!processes.some(({ id }) => id === processId)) throw notFound('process', processId)

      const answer = await session.readProcessLogs(processId, { tailBytes })
      const logs = expectValid(checkLogs, { ...answer, sandboxRef, processId })
      const [stdout, stderr] = [
        textTail(Buffer.from(logs.stdout), tailBytes),
        textTail(Buffer.from(logs.stderr), tailBytes),
      ]
      return {
        sandboxRef,
        processId,
        stdout,
        stderr,
        stdoutTruncated: logs.stdoutTruncated || stdout.length < logs.stdout.length,
        stderrTruncated: logs.stderrTruncated || stderr.length < logs.stderr.length,
      }
    })
  }

  async #inspect<T>(ref: string, read: (sandbox: DiscoveredSandbox) => Promise<T>): Promise<T> {
    const sandbox = this.#discovery.scan().find(({ summary }) => summary.ref === ref)
    if (!sandbox) throw this.#notHere(ref)
    const gone = () =>
      new StudioError('conflict', `The sandbox ${JSON.stringify(sandbox.session.id)} is no longer available.`)
    if (this.#isDestroyed(sandbox.session)) throw gone()
    try {
      return await read(sandbox)
    } catch (cause) {
      const error = toStudioError(cause)
      if (error.code !== 'conflict') throw error
      this.#seenDestroyed.add(sandbox.session)
      throw gone()
    }
  }

  #notHere(ref: string): StudioError {
    const process = this.#process
    if (!process) return notFound('sandbox', ref)
    return new StudioError(
      'not_found',
      `There is no sandbox ${JSON.stringify(ref)} in process ${process.pid} on ${process.host}. A sandbox belongs ` +
        'to the process that made it: ask that process at its own address.',
      { process },
    )
  }

  #isDestroyed(session: SandboxSession): boolean {
    return session.destroyed === true || this.#seenDestroyed.has(session)
  }
}

/** Throws if a session that has no `destroyed` flag turns out to be destroyed. */
async function probe(session: SandboxSession): Promise<void> {
  if (session.destroyed !== undefined) return
  try {
    await session.listFiles('.')
  } catch (error) {
    if (toStudioError(error).code === 'conflict') throw error
  }
}

function lacks(session: SandboxSession, feature: string, operation: string): StudioError {
  return unsupported(
    'sandboxes',
    `The provider "${session.provider}" does not support ${feature}.`,
    operation,
  )
}
