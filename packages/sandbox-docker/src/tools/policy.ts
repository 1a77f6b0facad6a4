import { posix } from 'node:path'
import { type SandboxCommand, SandboxToolPolicyError } from '@greenroom/studio-types'
import { checkInteger } from '../check-number.ts'

export interface SandboxToolPolicy {
  exec?: {
    /** Exact names or paths of the only programs that may run. */
    allowedCommands?: readonly string[]
    /** Programs that may not run, by name or by any path that ends in that name. This list wins. */
    blockedCommands?: readonly string[]
    defaultTimeoutMs?: number
    maxTimeoutMs?: number
    /** How much of each output the model gets. Of a longer one, it gets the start and the end. */
    maxOutputBytes?: number
  }
  /** Used when `exec.defaultTimeoutMs` is not given. */
  execTimeoutMs?: number
  readFile?: { maxBytes?: number; defaultLineCount?: number; maxLineCount?: number }
  writeFile?: { maxBytes?: number }
  process?: {
    maxLogBytes?: number
    defaultWaitTimeoutMs?: number
    maxWaitTimeoutMs?: number
    stopGracePeriodMs?: number
  }
}

/** A number that the model may choose, up to a maximum. */
export interface Allowance<Fallback = number> {
  fallback: Fallback
  max: number
}

/** The policy, checked and with its defaults. */
export interface Policy {
  checkCommand(command: SandboxCommand): void
  allowedCommands: readonly string[] | undefined
  /** With no fallback, the session's own limit applies. */
  execTimeoutMs: Allowance<number | undefined>
  outputBytes: number
  readBytes: number
  readLines: Allowance
  writeBytes: number
  logBytes: Allowance
  waitTimeoutMs: Allowance
  stopGracePeriodMs: number
}

const MAX_WAIT_MS = 300_000
const KIB = 1024
const MIB = 1024 * KIB

export function resolvePolicy(options: SandboxToolPolicy, sessionTimeoutMs = 30_000): Policy {
  const { exec = {}, readFile = {}, writeFile = {}, process = {} } = options
  const maxTimeout = checkInteger('exec.maxTimeoutMs', exec.maxTimeoutMs ?? MAX_WAIT_MS, 1, MAX_WAIT_MS)
  const maxLines = checkInteger('readFile.maxLineCount', readFile.maxLineCount ?? 2000, 1, 10_000)
  const maxWait = checkInteger(
    'process.maxWaitTimeoutMs',
    process.maxWaitTimeoutMs ?? MAX_WAIT_MS,
    1,
    MAX_WAIT_MS,
  )
  const maxLog = checkInteger('process.maxLogBytes', process.maxLogBytes ?? 64 * KIB, 1, MIB)
  // A maximum also binds a call that names no timeout.
  const defaultTimeout = exec.defaultTimeoutMs ?? options.execTimeoutMs
  return {
    checkCommand: (command) => checkCommand(command, exec),
    allowedCommands: exec.allowedCommands,
    execTimeoutMs:
      defaultTimeout === undefined && exec.maxTimeoutMs === undefined
        ? { fallback: undefined, max: maxTimeout }
        : allowance('exec.defaultTimeoutMs', defaultTimeout, sessionTimeoutMs, maxTimeout),
    outputBytes: checkInteger('exec.maxOutputBytes', exec.maxOutputBytes ?? 64 * KIB),
    readBytes: checkInteger('readFile.maxBytes', readFile.maxBytes ?? 64 * KIB, 1, MIB),
    readLines: allowance('readFile.defaultLineCount', readFile.defaultLineCount, 500, maxLines),
    writeBytes:
      writeFile.maxBytes === undefined ? Infinity : checkInteger('writeFile.maxBytes', writeFile.maxBytes, 0),
    logBytes: { fallback: maxLog, max: maxLog },
    waitTimeoutMs: allowance('process.defaultWaitTimeoutMs', process.defaultWaitTimeoutMs, 30_000, maxWait),
    stopGracePeriodMs: checkInteger(
      'process.stopGracePeriodMs',
      process.stopGracePeriodMs ?? 5000,
      0,
      MAX_WAIT_MS,
    ),
  }
}

/** What the model asked for, or the fallback. More than the maximum is refused. */
export function choose<Fallback>(
  name: string,
  asked: number | undefined,
  { fallback, max }: Allowance<Fallback>,
): number | Fallback {
  if (asked !== undefined && asked > max) {
    throw new SandboxToolPolicyError(`${name} may be at most ${max}, not ${asked}.`)
  }
  return asked ?? fallback
}

function allowance(name: string, given: number | undefined, usual: number, max: number): Allowance {
  return { fallback: checkInteger(name, given ?? Math.min(usual, max), 1, max), max }
}

function checkCommand(
  { command, env = {} }: SandboxCommand,
  { allowedCommands, blockedCommands = [] }: NonNullable<SandboxToolPolicy['exec']>,
): void {
  if (blockedCommands.includes(command) || blockedCommands.includes(posix.basename(command))) {
    throw new SandboxToolPolicyError(`The command ${JSON.stringify(command)} is blocked.`)
  }
  if (!allowedCommands) return
  if (!allowedCommands.includes(command)) {
    throw new SandboxToolPolicyError(
      `The command ${JSON.stringify(command)} is not allowed. Allowed commands: ${allowedCommands.join(', ') || 'none'}.`,
    )
  }
  const redirecting = Object.keys(env).find((name) => name === 'PATH' || name.startsWith('LD_'))
  if (redirecting) {
    throw new SandboxToolPolicyError(`${redirecting} may not be set, as it would change which program runs.`)
  }
}
