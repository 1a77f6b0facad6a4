import { randomUUID } from 'node:crypto'
import { Socket } from 'node:net'
import { posix } from 'node:path'
import type { Duplex } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import type { SandboxPort } from '@greenroom/studio-types'
import type { Container, ContainerCreateOptions, MountSettings, PortMap } from 'dockerode'
import { SandboxImageError } from '../errors.ts'
import type { Settings } from '../options.ts'
import type { Engine } from './engine.ts'
import { removeContainer } from './ownership.ts'
import { publishedPorts, takenPortError } from './ports.ts'

export interface ContainerPlan {
  settings: Settings
  /** Who runs commands. */
  user: string
  env: Record<string, string>
  labels: Record<string, string>
  ports: PortMap
  /** The persistent workspace's volume, if there is one. */
  volumeName: string | undefined
}

/** A shell running in the container, with its output still in Docker's frames. */
export interface ShellProcess {
  stream: Duplex
  /** Undefined while it runs. */
  exitCode(): Promise<number | undefined>
}

/**
 * The container's main process reads a stdin that only this process holds open. However this process
 * ends, the read ends too, and the engine removes the container. It runs as a user of its own, so that
 * a command such as `pkill sh` cannot stop it.
 */
const KEEPER = { User: '65534:65534', Entrypoint: ['/bin/sh', '-c', 'while read -r _; do :; done'] }

export class SandboxContainer {
  readonly name: string = `greenroom-sandbox-${randomUUID()}`
  readonly engine: Engine
  /** Called when the container stops, or the engine goes away. */
  onStop: () => void = () => {}
  readonly #plan: ContainerPlan
  readonly #container: Container
  #lifeline: NodeJS.ReadWriteStream | undefined

  constructor(engine: Engine, plan: ContainerPlan) {
    this.engine = engine
    this.#plan = plan
    this.#container = engine.docker.getContainer(this.name)
  }

  async start(): Promise<SandboxPort[]> {
    const { engine } = this
    await engine.request('create the container', () =>
      engine.docker.createContainer({ name: this.name, ...createOptions(this.#plan) }),
    )
    this.#lifeline = await engine.request('attach to the container', () =>
      this.#container.attach({ hijack: true, stream: true, stdin: true, stdout: true }),
    )
    const onStop = () => this.onStop()
    this.#lifeline.on('error', onStop).on('end', onStop).on('close', onStop).resume()
    unref(this.#lifeline)

    await engine
      .request('start the container', () => this.#container.start())
      .catch((error) => {
        throw takenPortError(error) ?? error
      })
    if (Object.keys(this.#plan.ports).length === 0) return []
    return publishedPorts(await engine.request('inspect the container', () => this.#container.inspect()))
  }

  async openShell(): Promise<ShellProcess> {
    const { engine } = this
    // With a TTY, Docker would merge the two outputs and rewrite their bytes.
    const exec = await engine.request('create a shell', (abortSignal) =>
      this.#container.exec({
        Cmd: ['/bin/sh'],
        User: this.#plan.user,
        AttachStdin: true,
        AttachStdout: true,
        AttachStderr: true,
        Tty: false,
        abortSignal,
      }),
    )
    const stream = await engine.request('start a shell', (abortSignal) =>
      exec.start({ hijack: true, stdin: true, abortSignal }),
    )
    unref(stream)
    const exitCode = async () => {
      const state = await engine.request('inspect a shell', (abortSignal) => exec.inspect({ abortSignal }))
      return state.Running ? undefined : (state.ExitCode ?? undefined)
    }
    return { stream, exitCode }
  }

  /** A new volume belongs to root. The engine changes that, as nothing in the container has the right to. */
  async chownWorkspace(uid: number, gid: number): Promise<void> {
    const { workdir, security } = this.#plan.settings
    // Under a read-only root the engine unpacks only inside a volume, where "/" names the volume itself.
    const [path, name] = security.readonlyRootfs
      ? [workdir, '/']
      : [posix.dirname(workdir), posix.basename(workdir)]
    const archive = (await import('tar-stream')).pack()
    archive.entry({ name, type: 'directory', mode: 0o755, uid, gid })
    archive.finalize()
    const body = await buffer(archive)
    await this.engine.request('prepare the workspace', () => this.#container.putArchive(body, { path }))
  }

  async remove(): Promise<void> {
    try {
      await removeContainer(this.engine, this.name)
    } finally {
      this.#lifeline?.end()
    }
  }

  unusableError(cause: Error): SandboxImageError {
    return new SandboxImageError(
      `Could not run a shell as the user ${this.#plan.user} in ${this.#plan.settings.image}. Use an image that has that user, /bin/sh, and BusyBox or GNU tools. ${cause.message}`,
      { cause },
    )
  }
}

/** An idle session does not keep the program alive. */
function unref(stream: NodeJS.ReadWriteStream): void {
  if (stream instanceof Socket) stream.unref()
}

function createOptions({ settings, env, labels, ports, volumeName }: ContainerPlan): ContainerCreateOptions {
  const { limits, security, workdir } = settings
  const memory = limits.memoryMb * 1024 * 1024
  // With no source the volume is anonymous, and is removed with its container.
  const workspace: MountSettings = {
    Type: 'volume',
    Source: volumeName ?? '',
    Target: workdir,
    VolumeOptions: { NoCopy: false, Labels: labels, DriverConfig: { Name: 'local', Options: {} } },
  }
  return {
    ...KEEPER,
    Image: settings.image,
    Cmd: [],
    Env: Object.entries(env).map(([name, value]) => `${name}=${value}`),
    Labels: labels,
    WorkingDir: '/',
    OpenStdin: true,
    StdinOnce: true,
    Healthcheck: { Test: ['NONE'] },
    ExposedPorts: Object.fromEntries(Object.keys(ports).map((port) => [port, {}])),
    HostConfig: {
      AutoRemove: true,
      Init: true,
      NetworkMode: settings.network,
      PortBindings: ports,
      Mounts: [workspace],
      Memory: memory,
      MemorySwap: memory,
      NanoCpus: Math.round(limits.cpus * 1e9),
      PidsLimit: limits.pidsLimit,
      CapDrop: security.dropCapabilities,
      SecurityOpt: security.noNewPrivileges ? ['no-new-privileges'] : [],
      ReadonlyRootfs: security.readonlyRootfs,
      Tmpfs:
        security.readonlyRootfs && workdir !== '/tmp' ? { '/tmp': 'rw,exec,nosuid,nodev,mode=1777' } : {},
    },
  }
}
