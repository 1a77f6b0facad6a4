import { normalizeSandboxPath, type SandboxCommand, SandboxError } from '@greenroom/studio-types'
import { quote } from '../channel/quote.ts'
import type { ShellRequest } from '../channel/shell.ts'

/** The request that runs a command in a subshell, so that nothing it does reaches the next one. */
export function commandRequest({ command, args = [], cwd = '.', env = {} }: SandboxCommand): ShellRequest {
  if (!command || command.startsWith('-')) {
    throw new SandboxError(`The command must be a program's name or path, not ${JSON.stringify(command)}.`)
  }
  const exports = Object.entries(checkEnv(env)).map(([name, value]) => `export ${name}=${quote(value)}; `)
  return {
    prepare: `gr_enter ${quote(normalizeSandboxPath(cwd))}`,
    script: `(${exports.join('')}gr_exec ${[command, ...args].map(quote).join(' ')})`,
  }
}

export function checkEnv(env: Record<string, string>): Record<string, string> {
  const invalid = Object.keys(env).find((name) => !/^[A-Za-z_]\w*$/.test(name))
  if (invalid === undefined) return env
  throw new SandboxError(
    `${JSON.stringify(invalid)} is not a variable's name: use letters, digits and underscores, and no digit first.`,
  )
}

export function outOfMemoryMessage(command: string, memoryMb: number): string {
  return `${command} was killed because the sandbox used all of its ${memoryMb} MB of memory. Use less, or raise limits.memoryMb.`
}
