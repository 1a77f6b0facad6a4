/**
 * The errors that any provider may throw. Studio tells them apart by `name`, so they keep their
 * meaning across duplicate copies of this package.
 */
export class SandboxError extends Error {
  override name = 'SandboxError'
}

/** A path is malformed, leaves the workspace, or names the wrong kind of file. */
export class SandboxPathError extends SandboxError {
  override name = 'SandboxPathError'
}

/** There is no such file, directory or managed process. */
export class SandboxNotFoundError extends SandboxError {
  override name = 'SandboxNotFoundError'
}

export class SandboxFileSizeError extends SandboxError {
  override name = 'SandboxFileSizeError'
}

export class SandboxSessionDestroyedError extends SandboxError {
  override name = 'SandboxSessionDestroyedError'
}

export class SandboxTimeoutError extends SandboxError {
  override name = 'SandboxTimeoutError'
}

export class SandboxToolPolicyError extends SandboxError {
  override name = 'SandboxToolPolicyError'
}

export class SandboxPortError extends SandboxError {
  override name = 'SandboxPortError'
}

export class SandboxProcessError extends SandboxError {
  override name = 'SandboxProcessError'
}
