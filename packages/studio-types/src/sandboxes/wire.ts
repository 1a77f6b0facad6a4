import type { Static } from 'typebox'
import * as Type from 'typebox'
import { OptionalString, oneOf } from '../json.ts'

export const StudioSandboxCapabilities = Type.Object({
  files: Type.Literal(true),
  ports: Type.Boolean(),
  processes: Type.Boolean(),
})
export type StudioSandboxCapabilities = Static<typeof StudioSandboxCapabilities>

export const StudioSandboxSummary = Type.Object({
  ref: Type.String({ description: 'Opaque; names the sandbox in every other route' }),
  id: Type.String(),
  provider: Type.String(),
  workdir: Type.String(),
  agentIds: Type.Array(Type.String()),
  toolNames: Type.Array(Type.String()),
  capabilities: StudioSandboxCapabilities,
  destroyed: Type.Optional(Type.Literal(true, { description: 'Its other routes answer 409' })),
})
export type StudioSandboxSummary = Static<typeof StudioSandboxSummary>

export const StudioSandboxesSummary = Type.Object({
  sandboxes: Type.Array(StudioSandboxSummary),
  process: Type.Optional(
    Type.Object(
      { host: Type.String(), pid: Type.Integer() },
      {
        description:
          'Given where several processes may share the database. The list holds only the sandboxes of this one',
      },
    ),
  ),
})
export type StudioSandboxesSummary = Static<typeof StudioSandboxesSummary>

export const StudioSandboxFileType = oneOf('file', 'directory', 'symlink', 'other')
export type StudioSandboxFileType = Static<typeof StudioSandboxFileType>

export const StudioSandboxFileEntry = Type.Object({
  path: Type.String({ description: 'Relative to the workspace' }),
  type: StudioSandboxFileType,
  size: Type.Optional(Type.Integer({ minimum: 0 })),
})
export type StudioSandboxFileEntry = Static<typeof StudioSandboxFileEntry>

export const StudioSandboxFilesResponse = Type.Object({
  sandboxRef: Type.String(),
  path: Type.String(),
  entries: Type.Array(StudioSandboxFileEntry),
})
export type StudioSandboxFilesResponse = Static<typeof StudioSandboxFilesResponse>

export const StudioSandboxPort = Type.Object({
  containerPort: Type.Integer(),
  host: Type.String(),
  hostPort: Type.Integer(),
  protocol: Type.String(),
})
export type StudioSandboxPort = Static<typeof StudioSandboxPort>

export const StudioSandboxPortsResponse = Type.Object({
  sandboxRef: Type.String(),
  ports: Type.Array(StudioSandboxPort),
})
export type StudioSandboxPortsResponse = Static<typeof StudioSandboxPortsResponse>

export const StudioSandboxProcessStatus = oneOf('running', 'exited', 'stopped')
export type StudioSandboxProcessStatus = Static<typeof StudioSandboxProcessStatus>

export const StudioSandboxProcess = Type.Object({
  id: Type.String(),
  command: Type.String(),
  args: Type.Array(Type.String()),
  cwd: OptionalString,
  status: StudioSandboxProcessStatus,
  exitCode: Type.Optional(Type.Integer()),
  startedAt: Type.String(),
  endedAt: OptionalString,
})
export type StudioSandboxProcess = Static<typeof StudioSandboxProcess>

export const StudioSandboxProcessesResponse = Type.Object({
  sandboxRef: Type.String(),
  processes: Type.Array(StudioSandboxProcess),
})
export type StudioSandboxProcessesResponse = Static<typeof StudioSandboxProcessesResponse>

export const StudioSandboxProcessLogsResponse = Type.Object({
  sandboxRef: Type.String(),
  processId: Type.String(),
  stdout: Type.String(),
  stderr: Type.String(),
  stdoutTruncated: Type.Boolean(),
  stderrTruncated: Type.Boolean(),
})
export type StudioSandboxProcessLogsResponse = Static<typeof StudioSandboxProcessLogsResponse>
