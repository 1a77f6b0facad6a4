import * as Type from 'typebox'
import { defineRoutes } from '../http/route.ts'
import { oneOf } from '../json.ts'
import {
  StudioSandboxesSummary,
  StudioSandboxFilesResponse,
  StudioSandboxPortsResponse,
  StudioSandboxProcessesResponse,
  StudioSandboxProcessLogsResponse,
  StudioSandboxSummary,
} from './wire.ts'

/** Spaces around a file's name are part of it, so the server takes this value as it comes. */
const path = Type.String({ description: 'Relative to the workspace', 'x-verbatim': true })

export const sandboxRoutes = defineRoutes({
  listSandboxes: {
    method: 'GET',
    path: '/sandboxes',
    summary: 'List the sandboxes that agents have tools for',
    response: StudioSandboxesSummary,
  },
  getSandbox: {
    method: 'GET',
    path: '/sandboxes/:sandboxRef',
    summary: 'Describe a sandbox',
    response: StudioSandboxSummary,
  },
  listSandboxFiles: {
    method: 'GET',
    path: '/sandboxes/:sandboxRef/files',
    summary: 'List one directory, directories first',
    query: Type.Object({ path: Type.Optional(path) }),
    response: StudioSandboxFilesResponse,
  },
  readSandboxFile: {
    method: 'GET',
    path: '/sandboxes/:sandboxRef/files/content',
    summary: 'Read a regular file of up to 10 MiB',
    query: Type.Object({ path, download: Type.Optional(oneOf('1')) }),
    bytes: true,
  },
  listSandboxPorts: {
    method: 'GET',
    path: '/sandboxes/:sandboxRef/ports',
    summary: 'List published ports',
    response: StudioSandboxPortsResponse,
  },
  listSandboxProcesses: {
    method: 'GET',
    path: '/sandboxes/:sandboxRef/processes',
    summary: 'List managed processes',
    response: StudioSandboxProcessesResponse,
  },
  readSandboxProcessLogs: {
    method: 'GET',
    path: '/sandboxes/:sandboxRef/processes/:processId/logs',
    summary: 'Read the latest output of a managed process',
    query: Type.Object({
      tailBytes: Type.Optional(Type.Integer({ minimum: 0, maximum: 1_048_576, default: 65_536 })),
    }),
    response: StudioSandboxProcessLogsResponse,
  },
})
