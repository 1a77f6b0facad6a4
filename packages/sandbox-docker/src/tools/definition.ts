import {
  type ApprovalPolicy,
  createTool,
  type Schema,
  type Tool,
  type ToolOptions,
} from '@greenroom/agent-core'
import { normalizeSandboxPath, type SandboxSession, SandboxToolPolicyError } from '@greenroom/studio-types'
import type { Policy } from './policy.ts'

/** What each of the ten tools is made from. */
export interface ToolRecipe {
  name: string
  approval: boolean | ApprovalPolicy | undefined
  session: SandboxSession
  policy: Policy
}

export function define<const Input extends Schema>(
  { name, approval }: ToolRecipe,
  options: Omit<ToolOptions<Input, unknown>, 'name' | 'approval'>,
): Tool {
  return createTool({ ...options, name, approval })
}

/** The recipe's session, if it has these optional members. */
export function sessionWith<Member extends keyof SandboxSession>(
  { name, session }: ToolRecipe,
  ...members: Member[]
): SandboxSession & Required<Pick<SandboxSession, Member>> {
  if (has(session, members)) return session
  throw new SandboxToolPolicyError(
    `The tool ${name} needs ${members.join(' and ')}, which the provider "${session.provider}" does not have. Leave it out of include.`,
  )
}

function has<Member extends keyof SandboxSession>(
  session: SandboxSession,
  members: Member[],
): session is SandboxSession & Required<Pick<SandboxSession, Member>> {
  return members.every((member) => session[member] !== undefined)
}

/** Models copy absolute paths from a command's output, so one that starts in the workspace is accepted. */
export function relativePath({ workdir }: SandboxSession, path: string): string {
  return normalizeSandboxPath(`${path}/`.startsWith(`${workdir}/`) ? `.${path.slice(workdir.length)}` : path)
}
