import type { ApprovalPolicy, Tool } from '@greenroom/agent-core'
import {
  SANDBOX_TOOL_METADATA,
  type SandboxSession,
  type SandboxToolMetadata,
  SandboxToolPolicyError,
} from '@greenroom/studio-types'
import {
  execCommandTool,
  listProcessesTool,
  readProcessLogsTool,
  startProcessTool,
  stopProcessTool,
} from './command-tools.ts'
import type { ToolRecipe } from './definition.ts'
import { listFilesTool, readFileTool, writeFileTool } from './file-tools.ts'
import { resolvePolicy, type SandboxToolPolicy } from './policy.ts'
import { listPortsTool, waitForPortTool } from './port-tools.ts'

export type SandboxToolName =
  | 'exec_command'
  | 'read_file'
  | 'write_file'
  | 'list_files'
  | 'list_ports'
  | 'start_process'
  | 'list_processes'
  | 'read_process_logs'
  | 'stop_process'
  | 'wait_for_port'

export interface SandboxToolsOptions extends SandboxToolPolicy {
  /** By default `exec_command`, `read_file`, `write_file` and `list_files`. */
  include?: readonly SandboxToolName[]
  /** The same as `include`, and wins if both are given. */
  allow?: readonly SandboxToolName[]
  approval?: Partial<Record<SandboxToolName, boolean | ApprovalPolicy<Record<string, unknown>>>>
}

const TOOLS: Record<SandboxToolName, (recipe: ToolRecipe) => Tool> = {
  exec_command: execCommandTool,
  read_file: readFileTool,
  write_file: writeFileTool,
  list_files: listFilesTool,
  list_ports: listPortsTool,
  start_process: startProcessTool,
  list_processes: listProcessesTool,
  read_process_logs: readProcessLogsTool,
  stop_process: stopProcessTool,
  wait_for_port: waitForPortTool,
}
const DEFAULT_TOOLS: SandboxToolName[] = ['exec_command', 'read_file', 'write_file', 'list_files']

/** Tools that work in a session of any provider. Each carries the session, which is how Studio finds it. */
export function createSandboxTools(session: SandboxSession, options: SandboxToolsOptions = {}): Tool[] {
  const { allow, include, approval = {} } = options
  const names = [...new Set(allow ?? include ?? DEFAULT_TOOLS)]
  // A misspelt name under `approval` would leave the real tool running unasked.
  const unknown = [...names, ...Object.keys(approval)].find((name) => !Object.hasOwn(TOOLS, name))
  if (unknown !== undefined) {
    throw new SandboxToolPolicyError(
      `There is no sandbox tool ${JSON.stringify(unknown)}. The tools are ${Object.keys(TOOLS).join(', ')}.`,
    )
  }

  const policy = resolvePolicy(options, session.defaultTimeoutMs)
  const metadata: SandboxToolMetadata = { session }
  return names.map((name) => {
    const tool = TOOLS[name]({ name, approval: approval[name], session, policy })
    return Object.defineProperty(tool, SANDBOX_TOOL_METADATA, { value: metadata })
  })
}
