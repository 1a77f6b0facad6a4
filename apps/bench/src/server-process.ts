import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export interface Launch {
  /** A program that calls `announce`. */
  script: URL
  nodeArgs?: string[]
  env?: Record<string, string>
}

export interface Usage {
  rss: number
  heapUsed: number
  cpuMs: number
}

/** A server in a process and an empty folder of its own. */
export class ServerProcess {
  readonly #child: ChildProcess
  readonly #folder: string
  readonly #exit: Promise<unknown[]>

  static async launch({ script, nodeArgs = [], env }: Launch): Promise<ServerProcess> {
    const cwd = await mkdtemp(join(tmpdir(), 'greenroom-bench-'))
    const child = fork(script, {
      cwd,
      execArgv: ['--expose-gc', ...nodeArgs],
      env: { ...process.env, NODE_ENV: undefined, ...env },
      stdio: ['ignore', process.stderr, process.stderr, 'ipc'],
    })
    return new ServerProcess(child, cwd)
  }

  private constructor(child: ChildProcess, folder: string) {
    this.#child = child
    this.#folder = folder
    this.#exit = once(child, 'exit')
  }

  /** The server's first message. */
  listening(): Promise<string> {
    return this.#nextMessage()
  }

  /** With `collect`, garbage is collected first. */
  usage(question: 'read' | 'collect' = 'read'): Promise<Usage> {
    this.#child.send(question)
    return this.#nextMessage()
  }

  /** Shuts the server down and removes its folder. Gives the bytes that were in it. */
  async stop(): Promise<number> {
    if (this.#child.connected) this.#child.disconnect()
    await this.#exit
    const names = await readdir(this.#folder, { recursive: true })
    const files = await Promise.all(names.map((name) => stat(join(this.#folder, name))))
    await rm(this.#folder, { recursive: true })
    return files.reduce((bytes, file) => bytes + (file.isFile() ? file.size : 0), 0)
  }

  async #nextMessage<Message>(): Promise<Message> {
    const died = this.#exit.then(([code, signal]) => {
      throw new Error(`${this.#child.spawnargs.at(-1)} ended with ${signal ?? code}.`)
    })
    const [message] = await Promise.race([once(this.#child, 'message'), died])
    return message
  }
}
