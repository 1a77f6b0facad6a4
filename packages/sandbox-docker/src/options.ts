import { posix } from 'node:path'
import {
  type SandboxCommand,
  SandboxError,
  type SandboxExecResult,
  type SandboxSessionOptions,
  type SandboxWorkspace,
} from '@greenroom/studio-types'
import type { DockerOptions } from 'dockerode'
import { checkInteger } from './check-number.ts'

export interface DockerSandboxOptions {
  /** Any Linux image with `/bin/sh` and BusyBox or GNU tools. */
  image?: string
  pull?: 'missing' | 'always' | 'never'
  onPullProgress?: (progress: PullProgress) => void
  workdir?: string
  /** Who runs commands. By default the image's user, or `1000:1000` if that is root. */
  user?: string
  env?: Record<string, string>
  labels?: Record<string, string>
  /** `true` is Docker's default bridge; a string is a network's name or mode. */
  network?: boolean | string | { mode: string }
  workspace?: SandboxWorkspace
  lifecycle?: SandboxLifecycle
  limits?: Partial<SandboxLimits>
  security?: Partial<SandboxSecurity>
  hooks?: SandboxHooks
  /** Where the engine is. By default `DOCKER_HOST`, or else the local socket. */
  connection?: DockerOptions
  /** How long the engine may take to answer one request. */
  engineTimeoutMs?: number
}

export interface DockerSessionOptions extends SandboxSessionOptions {
  /** Container ports to publish on 127.0.0.1, on a free host port unless one is given. */
  ports?: readonly (number | PortRequest)[]
}

export interface PortRequest {
  containerPort: number
  hostPort?: number
}

export interface PullProgress {
  image: string
  status: string
  layer?: string
  currentBytes?: number
  totalBytes?: number
}

export interface SandboxLifecycle {
  /** Destroy the session this long after it was created. */
  ttlMs?: number
  /** Destroy the session when no call has been in progress for this long. */
  idleTimeoutMs?: number
  /** `false` turns both timers off. */
  autoDestroy?: boolean
}

export interface SandboxLimits {
  timeoutMs: number
  /** For each of stdout and stderr: a command keeps the first bytes, a managed process the latest. */
  maxOutputBytes: number
  maxFileBytes: number
  /** Managed processes running at once. */
  maxProcesses: number
  memoryMb: number
  cpus: number
  pidsLimit: number
}

export interface SandboxSecurity {
  readonlyRootfs: boolean
  noNewPrivileges: boolean
  dropCapabilities: string[]
}

type Hook<Event = unknown> = (event: { sessionId: string } & Event) => unknown

/** Each hook is awaited, and an error that it throws fails the call that it observes. */
export interface SandboxHooks {
  onSessionCreate?: Hook
  onExecStart?: Hook<SandboxCommand>
  onExecEnd?: Hook<SandboxCommand & { result: SandboxExecResult }>
  onFileWrite?: Hook<{ path: string; size: number }>
  onDestroy?: Hook
}

/** The options, checked and with their defaults. */
export interface Settings extends DockerSandboxOptions {
  image: string
  workdir: string
  network: string
  lifecycle: SandboxLifecycle
  limits: SandboxLimits
  security: SandboxSecurity
  hooks: SandboxHooks
}

export const NODE_IMAGE = 'node:22-bookworm'
const MIB = 1024 * 1024

export function resolveSettings(options: DockerSandboxOptions): Settings {
  const { network = false, security = {} } = options
  return {
    ...options,
    image: options.image ?? NODE_IMAGE,
    workdir: resolveWorkdir(options.workdir ?? '/workspace'),
    network: resolveNetwork(network),
    lifecycle: resolveLifecycle(options.lifecycle ?? {}),
    limits: resolveLimits(options.limits ?? {}),
    security: {
      readonlyRootfs: security.readonlyRootfs ?? false,
      noNewPrivileges: security.noNewPrivileges ?? true,
      dropCapabilities: security.dropCapabilities ?? ['ALL'],
    },
    hooks: options.hooks ?? {},
  }
}

function resolveWorkdir(workdir: string): string {
  const resolved = posix.resolve('/', workdir)
  if (posix.isAbsolute(workdir) && resolved !== '/') return resolved
  throw new SandboxError(`workdir must be an absolute path below /, not ${JSON.stringify(workdir)}.`)
}

function resolveNetwork(network: boolean | string | { mode: string }): string {
  const mode = typeof network === 'object' ? network.mode : network
  // Docker reads an empty mode as its default network, which would open what was meant to be closed.
  return mode === true ? 'bridge' : mode || 'none'
}

function resolveLifecycle({ ttlMs, idleTimeoutMs, autoDestroy = true }: SandboxLifecycle): SandboxLifecycle {
  if (ttlMs !== undefined) checkInteger('lifecycle.ttlMs', ttlMs)
  if (idleTimeoutMs !== undefined) checkInteger('lifecycle.idleTimeoutMs', idleTimeoutMs)
  return autoDestroy ? { ttlMs, idleTimeoutMs } : {}
}

function resolveLimits(limits: Partial<SandboxLimits>): SandboxLimits {
  const { cpus = 1 } = limits
  if (!Number.isFinite(cpus) || cpus < 0.01) {
    throw new SandboxError(`limits.cpus must be at least 0.01, not ${cpus}.`)
  }
  return {
    timeoutMs: checkInteger('limits.timeoutMs', limits.timeoutMs ?? 30_000),
    maxOutputBytes: checkInteger('limits.maxOutputBytes', limits.maxOutputBytes ?? MIB, 1, 256 * MIB),
    maxFileBytes: checkInteger('limits.maxFileBytes', limits.maxFileBytes ?? 64 * MIB),
    maxProcesses: checkInteger('limits.maxProcesses', limits.maxProcesses ?? 4, 0),
    memoryMb: checkInteger('limits.memoryMb', limits.memoryMb ?? 1024, 16),
    cpus,
    pidsLimit: checkInteger('limits.pidsLimit', limits.pidsLimit ?? 512, 32),
  }
}
