import { SandboxNotFoundError, SandboxPathError } from '@greenroom/studio-types'

const REASONS: Record<string, string> = {
  outside: 'leads out of the workspace through a symlink',
  'not-file': 'is not a regular file',
  'not-directory': 'goes through something that is not a directory',
  denied: "is closed to the sandbox's user",
  loop: 'is a loop of symlinks',
}

/** The error for a path that the shell declined. */
export function refusalError(refusal: string, path: string): Error {
  const subject = `The path ${JSON.stringify(path)}`
  return refusal === 'missing'
    ? new SandboxNotFoundError(`${subject} does not exist in the workspace.`)
    : new SandboxPathError(`${subject} ${REASONS[refusal]}.`)
}
