import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { SandboxProcessError } from '@greenroom/studio-types'
import type { SandboxContainer, ShellProcess } from '../docker/container.ts'
import { frameReader } from './frames.ts'
import { MarkerScanner } from './marker-scanner.ts'
import { prelude } from './prelude.ts'
import { printBytes } from './quote.ts'

/** Input up to this size travels inside the script. More is streamed, which uses the shell up. */
export const MAX_INLINE_INPUT: number = 128 * 1024
const WATCH_INTERVAL_MS = 1000
const DRAIN_MS = 200
export const KILLED = 137

export interface ShellRequest {
  /** Runs first, and may refuse the request. */
  prepare?: string
  script: string
  input?: Uint8Array
  /** Called when `prepare` has passed. */
  onStart?: () => void
  onStdout?: (chunk: Buffer) => void
  onStderr?: (chunk: Buffer) => void
}

export interface ShellOutcome {
  exitCode: number
  /** Why `prepare` or the script declined a path, if it did. */
  refusal?: string
  outOfMemory?: boolean
}

const SHELL_ENDED =
  "The sandbox's shell ended before it could answer. If the sandbox has run out of processes, stop some or raise limits.pidsLimit."

/** The shell died before it began a request, so another shell may safely take that request. */
export class ShellLostError extends SandboxProcessError {
  constructor() {
    super(SHELL_ENDED)
  }
}

interface Pending {
  started: boolean
  stdout: MarkerScanner
  stderr: MarkerScanner
  resolve(outcome: ShellOutcome): void
  reject(error: unknown): void
}

/**
 * A shell kept open in the container, which runs one request at a time. Asking it costs a small part of
 * what a new `docker exec` does. It leads its own process group, which its commands join.
 */
export class Shell {
  /** Its process id in the container. */
  pid = 0
  /** False once it has ended, or while a finished command's children could still write to its output. */
  reusable = true
  readonly #process: ShellProcess
  #pending: Pending | undefined

  static async open(container: SandboxContainer, workdir: string): Promise<Shell> {
    const shell = new Shell(await container.openShell())
    shell.#process.stream.write(prelude(workdir))
    try {
      shell.pid = Number(await container.engine.request('start a shell', () => shell.ask('echo $$')))
      return shell
    } catch (error) {
      shell.close()
      throw error
    }
  }

  private constructor(process: ShellProcess) {
    this.#process = process
    process.stream.on(
      'data',
      frameReader((name, chunk) => this.#pending?.[name].write(chunk)),
    )
    const onEnd = () => {
      this.reusable = false
      void this.#checkAlive()
    }
    process.stream.on('error', onEnd).on('end', onEnd).on('close', onEnd)
  }

  run(request: ShellRequest): Promise<ShellOutcome> {
    const token = randomUUID()
    const { input } = request
    const streamed = input !== undefined && input.length > MAX_INLINE_INPUT
    const script = [
      request.prepare,
      'gr_note start',
      streamed ? request.script : withInlineInput(request.script, input),
    ]
    // Docker does not always end the stream of a shell that has died.
    const watch = setInterval(() => void this.#checkAlive(), WATCH_INTERVAL_MS)

    return new Promise<ShellOutcome>((resolve, reject) => {
      let outcome: ShellOutcome | undefined
      const open = { stdout: true, stderr: true }
      const scan = (name: 'stdout' | 'stderr', onOutput?: (chunk: Buffer) => void) =>
        new MarkerScanner(
          token,
          (chunk) => open[name] && onOutput?.(chunk),
          (note) => {
            if (note === 'start') {
              pending.started = true
              // The shell has read its whole script, so all that follows is the command's.
              if (streamed) this.#process.stream.end(input)
              return request.onStart?.()
            }
            open[name] = false
            if (name === 'stdout') outcome = this.#readOutcome(note)
            if (outcome && !open.stderr) resolve(outcome)
          },
        )
      const [stdout, stderr] = [scan('stdout', request.onStdout), scan('stderr', request.onStderr)]
      const pending: Pending = { started: false, stdout, stderr, resolve, reject }
      this.#pending = pending
      if (streamed) this.reusable = false
      const line = `gr_begin ${token}; ${script.filter(Boolean).join(' && ')}; gr_end${streamed ? '; exit' : ''}\n`
      if (this.#process.stream.readable) this.#process.stream.write(line)
      else this.close(new ShellLostError())
    }).finally(() => {
      clearInterval(watch)
      this.#pending = undefined
    })
  }

  /** Runs a script of our own and gives what it printed. */
  async ask(script: string): Promise<string> {
    const chunks: Buffer[] = []
    await this.run({ script, onStdout: (chunk) => chunks.push(chunk) })
    if (chunks.length === 0 && !this.#process.stream.readable) throw new ShellLostError()
    return Buffer.concat(chunks).toString()
  }

  /** Stops reading, which soon makes the command wait. */
  pause(): void {
    this.#process.stream.pause()
  }

  resume(): void {
    this.#process.stream.resume()
  }

  /** Ends the shell. A request in progress fails with `error`, or else counts as killed. */
  close(error?: unknown): void {
    this.reusable = false
    if (error) this.#pending?.reject(error)
    else this.#pending?.resolve({ exitCode: KILLED })
    this.#pending = undefined
    this.#process.stream.destroy()
  }

  #readOutcome(note: string): ShellOutcome {
    const [, status, refusal, outOfMemory, reusable] = note.split(' ')
    if (reusable !== 'yes') this.reusable = false
    return {
      exitCode: Number(status),
      refusal: refusal === 'none' ? undefined : refusal,
      outOfMemory: outOfMemory === 'yes',
    }
  }

  async #checkAlive(): Promise<void> {
    const pending = this.#pending
    if (!pending || this.#process.stream.isPaused()) return
    const { stream } = this.#process
    // A failed inspection says nothing while the stream is open.
    const exitCode = await this.#process.exitCode().catch(() => undefined)
    if (exitCode === undefined && stream.readable) return
    await sleep(DRAIN_MS)
    if (this.#pending !== pending || stream.isPaused()) return
    const finalCode = exitCode ?? (await this.#process.exitCode().catch(() => undefined))
    if (!pending.started) this.close(new ShellLostError())
    else this.close(finalCode === KILLED ? undefined : new SandboxProcessError(SHELL_ENDED))
  }
}

function withInlineInput(script: string, input: Uint8Array | undefined): string {
  return input?.length ? `${printBytes(input)} | ${script}` : `${script} </dev/null`
}
