export {
  type SandboxCommand,
  SandboxError,
  type SandboxExecEvent,
  type SandboxExecOptions,
  type SandboxExecResult,
  type SandboxFileEntry,
  SandboxFileSizeError,
  type SandboxManifest,
  SandboxNotFoundError,
  SandboxPathError,
  type SandboxPort,
  SandboxPortError,
  type SandboxProcess,
  SandboxProcessError,
  type SandboxProcessLogs,
  type SandboxProvider,
  type SandboxSession,
  SandboxSessionDestroyedError,
  SandboxTimeoutError,
  SandboxToolPolicyError,
  type SandboxWorkspace,
} from '@greenroom/studio-types'
export { DockerSandbox } from './docker-sandbox.ts'
export * from './errors.ts'
export type {
  DockerSandboxOptions,
  DockerSessionOptions,
  PortRequest,
  PullProgress,
  SandboxHooks,
  SandboxLifecycle,
  SandboxLimits,
  SandboxSecurity,
} from './options.ts'
export type { DockerSandboxSession } from './session/docker-session.ts'
export {
  createSandboxTools,
  type SandboxToolName,
  type SandboxToolsOptions,
} from './tools/create-sandbox-tools.ts'
