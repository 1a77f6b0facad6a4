import { Http } from '../http.ts'
import { expectedText, type Script } from '../script.ts'
import { ServerProcess } from '../server-process.ts'
import type { System, Turn } from './system.ts'

export interface RunOptions {
  /** By default the run gets a new session. */
  sessionId?: string
  earlier?: Turn[]
  onDelta?(text: string): void
}

/** A system that is running. It checks every reply, and that every run was stored. */
export class Server {
  readonly name: string
  readonly process: ServerProcess
  readonly http: Http
  readonly #system: System
  #runs = 0
  #stopped: Promise<number> | undefined

  static async start(system: System): Promise<Server> {
    const process = await ServerProcess.launch(system.launch())
    try {
      return new Server(system, process, await process.listening())
    } catch (error) {
      await process.stop()
      throw error
    }
  }

  private constructor(system: System, process: ServerProcess, url: string) {
    this.name = system.name
    this.process = process
    this.http = new Http(url)
    this.#system = system
  }

  createSession(): Promise<string> {
    return this.#system.createSession(this.http)
  }

  /** Gives the characters of the prompt and the reply. */
  async run(work: Omit<Script, 'seed'>, { sessionId, earlier, onDelta }: RunOptions = {}): Promise<number> {
    const script = { ...work, seed: this.#runs++ }
    let text = ''
    let deltas = 0
    const request = {
      sessionId: sessionId ?? (await this.createSession()),
      prompt: JSON.stringify(script),
      onDelta(delta: string) {
        text += delta
        deltas++
        onDelta?.(delta)
      },
    }
    const system = this.#system
    const finished = await (earlier
      ? system.runAfter(this.http, earlier, request)
      : system.run(this.http, request))
    const isRight = script.intervalMs
      ? text.split(' ').length === script.deltas + 1
      : text === expectedText(script)
    if (!finished || !isRight) {
      throw new Error(
        `${this.name} gave ${finished ? 'a wrong' : 'an unfinished'} reply of ${deltas} deltas to ${request.prompt}.`,
      )
    }
    return request.prompt.length + text.length
  }

  async checkStored(): Promise<void> {
    const stored = await this.#system.countRuns(this.http)
    if (stored !== this.#runs) throw new Error(`${this.name} stored ${stored} of ${this.#runs} runs.`)
  }

  /** Gives the bytes that it had on disk. May be called twice. */
  stop(): Promise<number> {
    this.#stopped ??= this.http.close().then(() => this.process.stop())
    return this.#stopped
  }
}

/** Starts the systems one after another, and stops them whatever happens. */
export async function withServers<Result>(
  systems: System[],
  use: (servers: Server[]) => Promise<Result>,
): Promise<Result> {
  const servers: Server[] = []
  try {
    for (const system of systems) servers.push(await Server.start(system))
    return await use(servers)
  } finally {
    await Promise.all(servers.map((server) => server.stop()))
  }
}

export function withServer<Result>(
  system: System,
  use: (server: Server) => Promise<Result>,
): Promise<Result> {
  return withServers([system], ([server]) => use(server as Server))
}
