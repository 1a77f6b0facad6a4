import { SandboxPathError } from './errors.ts'

/**
 * The plain form of a path inside a workspace: no `.`, `..` or empty parts, and `.` for the root.
 * Backslashes are ordinary characters here, as they are in Linux file names.
 */
export function normalizeSandboxPath(path: string): string {
  const refuse = (reason: string) => new SandboxPathError(`The path ${JSON.stringify(path)} ${reason}.`)
  if (path === '') throw refuse('is empty; use "." for the workspace')
  if (path.includes('\0')) throw refuse('contains a NUL character')
  if (path.startsWith('/')) throw refuse('is absolute; give it relative to the workspace')

  const parts: string[] = []
  for (const part of path.split('/')) {
    if (part === '..') {
      if (parts.pop() === undefined) throw refuse('leaves the workspace')
    } else if (part !== '' && part !== '.') parts.push(part)
  }
  return parts.join('/') || '.'
}
