import { setTimeout as sleep } from 'node:timers/promises'
import type { SandboxContainer } from '../docker/container.ts'
import { KILLED, Shell, ShellLostError, type ShellOutcome, type ShellRequest } from './shell.ts'
import { ShellPool } from './shell-pool.ts'
import { terminate } from './terminate.ts'

const DEFAULT_GRACE_MS = 500
/** How long a shell gets to report on a command that has just been ended. */
const REPORT_MS = 250
const CONTROL_PATIENCE_MS = 2000

export interface JobRequest extends ShellRequest {
  timeoutMs?: number
}

export interface JobOutcome extends ShellOutcome {
  timedOut: boolean
  /** True if `stop` was called before it ended, or it timed out. */
  stopped: boolean
}

export interface Job {
  /** Settles when the job has ended and, if it was stopped, so has all that it started. */
  done: Promise<JobOutcome>
  stop(graceMs?: number): void
  pause(): void
  resume(): void
}

/** Runs scripts in a container, side by side, each in a shell of its own for as long as it takes. */
export class Channel {
  readonly #container: SandboxContainer
  readonly #open: () => Promise<Shell>
  readonly #pool: ShellPool
  /** Kept apart from the pool, so that a command can be stopped when no new shell would start. */
  #control: Shell | undefined
  #controlQueue: Promise<unknown> = Promise.resolve()
  #closed: Error | undefined

  constructor(container: SandboxContainer, workdir: string) {
    this.#container = container
    this.#open = () => Shell.open(container, workdir)
    this.#pool = new ShellPool(this.#open)
  }

  async connect(): Promise<void> {
    await Promise.all([this.ask(':'), this.#pool.acquire().then((shell) => this.#pool.release(shell))])
  }

  start(request: JobRequest): Job {
    const stopping = new AbortController()
    let shell: Shell | undefined
    let graceMs = DEFAULT_GRACE_MS
    let timedOut = false
    const onTimeout = () => {
      timedOut = !stopping.signal.aborted
      stopping.abort()
    }
    const timer = request.timeoutMs === undefined ? undefined : setTimeout(onTimeout, request.timeoutMs)

    const attempt = async (): Promise<ShellOutcome> => {
      const lent = await this.#pool.acquire(stopping.signal)
      shell = lent
      try {
        stopping.signal.throwIfAborted()
        return await this.#runUntilStopped(lent, request, stopping.signal, () => graceMs)
      } finally {
        shell = undefined
        lent.resume()
        this.#pool.release(lent)
      }
    }
    const done = attempt()
      .catch((error) => {
        if (!(error instanceof ShellLostError)) throw error
        this.#pool.discardIdle()
        return attempt()
      })
      .catch((error): ShellOutcome => {
        if (error === stopping.signal.reason) return { exitCode: KILLED }
        throw this.#closed ?? error
      })
      .then((outcome) => ({ ...outcome, timedOut, stopped: stopping.signal.aborted }))
      .finally(() => clearTimeout(timer))

    return {
      done,
      stop(grace = DEFAULT_GRACE_MS) {
        graceMs = grace
        stopping.abort()
      },
      pause: () => shell?.pause(),
      resume: () => shell?.resume(),
    }
  }

  /** Runs a quick script of our own in the control shell, and gives what it printed. */
  ask(script: string): Promise<string> {
    const attempt = async (timeoutMs?: number) => {
      if (this.#closed) throw this.#closed
      const shell = this.#control ?? (await this.#open())
      this.#control = shell
      try {
        return await this.#container.engine.request(
          'answer from the container',
          () => shell.ask(script),
          timeoutMs,
        )
      } catch (error) {
        shell.close()
        this.#control = undefined
        this.#pool.discardIdle()
        throw this.#closed ?? error
      }
    }
    // A command may have killed or suspended the control shell, so a failure gets one more try in a new one.
    const answer = this.#controlQueue.then(() => attempt(CONTROL_PATIENCE_MS).catch(() => attempt()))
    this.#controlQueue = answer.catch(() => {})
    return answer
  }

  /** Fails every job in progress, and all later ones, with `reason`. */
  close(reason: Error): void {
    this.#closed = reason
    this.#pool.close(reason)
    this.#control?.close(reason)
  }

  async #runUntilStopped(
    shell: Shell,
    request: ShellRequest,
    signal: AbortSignal,
    graceMs: () => number,
  ): Promise<ShellOutcome> {
    const stopped = new Promise<undefined>((resolve) =>
      signal.addEventListener('abort', () => resolve(undefined)),
    )
    const running = shell.run(request)
    const outcome = await Promise.race([running, stopped])
    if (outcome) return outcome

    try {
      const reported = () => Promise.race([running, sleep(REPORT_MS)])
      await terminate((script) => this.ask(script), shell.pid, graceMs(), reported)
    } finally {
      shell.close()
    }
    return running
  }
}
