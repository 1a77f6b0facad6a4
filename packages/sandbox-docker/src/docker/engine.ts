import { SandboxError } from '@greenroom/studio-types'
import type Docker from 'dockerode'
import { SandboxDockerCommandError, SandboxDockerUnavailableError } from '../errors.ts'
import type { DockerSandboxOptions } from '../options.ts'

/** A Docker client whose requests have a deadline and fail with typed errors. */
export class Engine {
  readonly docker: Docker
  readonly #address: string
  readonly #timeoutMs: number

  static async connect(options: DockerSandboxOptions): Promise<Engine> {
    const { default: Docker } = await import('dockerode')
    const engine = new Engine(new Docker(options.connection), options)
    await engine.request('answer a ping', (abortSignal) => engine.#ping(abortSignal))
    return engine
  }

  private constructor(docker: Docker, { connection, engineTimeoutMs = 60_000 }: DockerSandboxOptions) {
    this.docker = docker
    this.#address =
      connection?.socketPath ?? connection?.host ?? (process.env.DOCKER_HOST || 'its default socket')
    this.#timeoutMs = engineTimeoutMs
  }

  /** `action` completes the sentence "Docker could not …". */
  async request<T>(
    action: string,
    send: (abortSignal: AbortSignal) => Promise<T>,
    timeoutMs: number = this.#timeoutMs,
  ): Promise<T> {
    const deadline = new AbortController()
    let timer: NodeJS.Timeout | undefined
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(this.#unavailable(`it did not ${action} within ${timeoutMs} ms`))
        deadline.abort()
      }, timeoutMs)
    })
    try {
      return await Promise.race([send(deadline.signal), late])
    } catch (cause) {
      if (cause instanceof SandboxError || !(cause instanceof Error)) throw cause
      if (!('statusCode' in cause)) throw this.#unavailable(cause.message, cause)
      throw new SandboxDockerCommandError(`Docker could not ${action}: ${cause.message.trim()}`, { cause })
    } finally {
      clearTimeout(timer)
    }
  }

  /** As `request`, but gives undefined when the engine answers with one of these HTTP statuses. */
  async requestUnless<T>(
    statuses: readonly number[],
    action: string,
    send: (abortSignal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    return this.request(action, (signal) =>
      send(signal).catch((error) => {
        if (statuses.includes(error?.statusCode)) return undefined
        throw error
      }),
    )
  }

  #ping(abortSignal: AbortSignal): Promise<unknown> {
    // dockerode's typings leave out the options that ping takes.
    return Reflect.apply(this.docker.ping, this.docker, [{ abortSignal }])
  }

  #unavailable(reason: string, cause?: Error): SandboxDockerUnavailableError {
    return new SandboxDockerUnavailableError(
      `Docker is not available at ${this.#address}: ${reason}. Start Docker, or set DOCKER_HOST to an engine that you may use.`,
      { cause },
    )
  }
}
