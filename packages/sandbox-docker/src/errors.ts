import { SandboxError, type SandboxExecResult } from '@greenroom/studio-types'

/** No Docker engine answers. */
export class SandboxDockerUnavailableError extends SandboxError {
  override name = 'SandboxDockerUnavailableError'
}

/** The engine refused a request. */
export class SandboxDockerCommandError extends SandboxError {
  override name = 'SandboxDockerCommandError'
}

/** The image is missing, cannot be pulled, or lacks the tools that a sandbox needs. */
export class SandboxImageError extends SandboxError {
  override name = 'SandboxImageError'
}

export class SandboxOutOfMemoryError extends SandboxError {
  override name = 'SandboxOutOfMemoryError'
  /** What the command printed before it was killed. */
  readonly result: SandboxExecResult

  constructor(message: string, result: SandboxExecResult) {
    super(message)
    this.result = result
  }
}
