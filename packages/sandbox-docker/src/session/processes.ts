import { randomUUID } from 'node:crypto'
import {
  type SandboxCommand,
  SandboxNotFoundError,
  type SandboxProcess,
  SandboxProcessError,
  type SandboxProcessLogs,
} from '@greenroom/studio-types'
import type { Channel, Job, JobOutcome } from '../channel/channel.ts'
import { checkInteger } from '../check-number.ts'
import type { SandboxLimits } from '../options.ts'
import { commandRequest, outOfMemoryMessage } from './command.ts'
import { OutputTail } from './output.ts'
import { refusalError } from './refusal.ts'

/** Ended processes whose record and logs are kept. */
const MAX_ENDED = 32

interface Managed {
  info: SandboxProcess
  job: Job
  stdout: OutputTail
  stderr: OutputTail
  /** Resolves once `info` says how it ended. */
  ended: Promise<void>
}

/** Commands that outlive the call that started them, with the latest of their output. */
export class ManagedProcesses {
  readonly #channel: Channel
  readonly #limits: SandboxLimits
  readonly #processes = new Map<string, Managed>()

  constructor(channel: Channel, limits: SandboxLimits) {
    this.#channel = channel
    this.#limits = limits
  }

  async start(command: SandboxCommand): Promise<SandboxProcess> {
    this.#makeRoom()
    const info: SandboxProcess = {
      id: randomUUID(),
      command: command.command,
      args: [...(command.args ?? [])],
      ...(command.cwd === undefined ? {} : { cwd: command.cwd }),
      status: 'running',
      startedAt: new Date().toISOString(),
    }
    const stdout = new OutputTail(this.#limits.maxOutputBytes)
    const stderr = new OutputTail(this.#limits.maxOutputBytes)
    const request = { ...commandRequest(command), onStdout: stdout.write, onStderr: stderr.write }

    try {
      await new Promise<void>((onStart, reject) => {
        const job = this.#channel.start({ ...request, onStart })
        const ended = job.done.then(
          (outcome) => this.#recordEnd(info, stderr, outcome),
          (error) => this.#recordFailure(info, stderr, error),
        )
        this.#processes.set(info.id, { info, job, stdout, stderr, ended })
        job.done.then(
          ({ refusal }) => (refusal ? reject(refusalError(refusal, info.cwd ?? '.')) : onStart()),
          reject,
        )
      })
    } catch (error) {
      this.#processes.delete(info.id)
      throw error
    }
    return structuredClone(info)
  }

  list(): SandboxProcess[] {
    return Array.from(this.#processes.values(), ({ info }) => structuredClone(info))
  }

  readLogs(id: string, tailBytes = 65_536): SandboxProcessLogs {
    checkInteger('tailBytes', tailBytes, 0)
    const managed = this.#find(id)
    const [stdout, stderr] = [managed.stdout.read(tailBytes), managed.stderr.read(tailBytes)]
    return {
      stdout: stdout.text,
      stderr: stderr.text,
      stdoutTruncated: stdout.truncated,
      stderrTruncated: stderr.truncated,
    }
  }

  async stop(id: string, gracePeriodMs = 5000): Promise<SandboxProcess> {
    const { info, job, ended } = this.#find(id)
    job.stop(checkInteger('gracePeriodMs', gracePeriodMs, 0))
    await ended
    return structuredClone(info)
  }

  #find(id: string): Managed {
    const managed = this.#processes.get(id)
    if (managed) return managed
    throw new SandboxNotFoundError(`The sandbox has no process with the id ${JSON.stringify(id)}.`)
  }

  #makeRoom(): void {
    const ended = this.list().filter(({ status }) => status !== 'running')
    const { maxProcesses } = this.#limits
    if (this.#processes.size - ended.length >= maxProcesses) {
      throw new SandboxProcessError(
        `The sandbox may run ${maxProcesses} managed processes at once. Stop one, or raise limits.maxProcesses.`,
      )
    }
    for (const { id } of ended.slice(0, -MAX_ENDED)) this.#processes.delete(id)
  }

  #recordEnd(info: SandboxProcess, stderr: OutputTail, outcome: JobOutcome): void {
    info.status = outcome.stopped ? 'stopped' : 'exited'
    info.exitCode = outcome.exitCode
    info.endedAt = new Date().toISOString()
    if (outcome.outOfMemory)
      stderr.write(Buffer.from(`${outOfMemoryMessage(info.command, this.#limits.memoryMb)}\n`))
  }

  #recordFailure(info: SandboxProcess, stderr: OutputTail, error: Error): void {
    info.status = 'exited'
    info.endedAt = new Date().toISOString()
    stderr.write(Buffer.from(`${error.message}\n`))
  }
}
