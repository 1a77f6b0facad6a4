import type { StudioSandboxProcess } from '@greenroom/studio-types'
import type { Tone } from '../ui/tone.ts'

/** An argument that is not one plain word is quoted, so that its ends can be seen. */
export function commandLine({ command, args }: StudioSandboxProcess): string {
  return [command, ...args].map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' ')
}

export function processBadge({ status, exitCode }: StudioSandboxProcess): {
  status: string
  label?: string
  tone?: Tone
} {
  if (status !== 'exited' || exitCode === undefined) return { status }
  return { status, label: `Exited ${exitCode}`, tone: exitCode === 0 ? 'success' : 'danger' }
}
