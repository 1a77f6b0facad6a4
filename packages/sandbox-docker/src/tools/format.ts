import type {
  SandboxExecResult,
  SandboxFileEntry,
  SandboxPort,
  SandboxProcess,
  SandboxProcessLogs,
} from '@greenroom/studio-types'

/** A listing longer than this would crowd everything else out of the model's context. */
const MAX_ENTRIES = 1000

export function formatExec(result: SandboxExecResult): string {
  const flags = [result.timedOut && 'timed out', result.aborted && 'aborted'].filter(Boolean)
  const status = `exit code: ${result.exitCode}${flags.map((flag) => ` (${flag})`).join('')}`
  return [status, ...outputSections(result, 'only the start')].join('\n')
}

export function formatLogs(logs: SandboxProcessLogs): string {
  return outputSections(logs, 'only the end').join('\n') || 'No output.'
}

export function formatEntries(entries: readonly SandboxFileEntry[]): string {
  const lines = entries
    .slice(0, MAX_ENTRIES)
    .map(({ type, size, path }) => `${type}\t${size ?? '-'}\t${word(path)}`)
  if (entries.length > MAX_ENTRIES) lines.push(`… and ${entries.length - MAX_ENTRIES} more`)
  return lines.join('\n') || 'The directory is empty.'
}

export function formatPort({ containerPort, protocol, host, hostPort }: SandboxPort): string {
  return `${containerPort}/${protocol} -> ${host}:${hostPort}`
}

export function formatProcess({ id, status, exitCode, command, args }: SandboxProcess): string {
  const state = exitCode === undefined ? status : `${status} (exit code ${exitCode})`
  return `process id: ${id}\nstatus: ${state}\ncommand: ${[command, ...args].map(word).join(' ')}`
}

function outputSections(output: SandboxProcessLogs, kept: string): string[] {
  return (['stdout', 'stderr'] as const).flatMap((name) => {
    const truncated = output[`${name}Truncated`]
    if (!output[name] && !truncated) return []
    return [`${name}${truncated ? ` (truncated: ${kept})` : ''}:\n${output[name]}`]
  })
}

/** Text that could be misread as several words or lines is written as a JSON string. */
function word(text: string): string {
  return /^[^\s"\\\p{Cc}]+$/u.test(text) ? text : JSON.stringify(text)
}
