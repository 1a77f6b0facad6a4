import type {
  CompletionRequest,
  CompletionResponse,
  JournalEvent,
  Message,
  Usage,
} from '@greenroom/studio-types'
import { PromptCancelledError } from '../errors.ts'

export type RunAction = { action: 'continue' } | { action: 'cancel'; reason?: string }
export type ToolAction =
  | RunAction
  | { action: 'skip'; reason: string }
  | { action: 'approve'; reason?: string; rejectMessage?: string }

export interface RunControl {
  continue(): RunAction
  cancel(reason?: string): RunAction
}

export interface ToolControl {
  run(): ToolAction
  /** The model gets `reason` as the result. */
  skip(reason: string): ToolAction
  cancel(reason?: string): ToolAction
  requestApproval(options?: { reason?: string; rejectMessage?: string }): ToolAction
}

interface CallFields {
  turn: number
  toolName: string
  callId: string
  args: unknown
}

export interface HookFields {
  onRunStart: { prompt: Message }
  onRunEnd: { output: string; usage: Usage }
  onRunError: { error: unknown }
  onTurnStart: { turn: number }
  onTurnEnd: { turn: number; response: CompletionResponse }
  onCompletionCall: { turn: number; request: CompletionRequest }
  onCompletionResponse: { turn: number; response: CompletionResponse }
  onCompletionError: { turn: number; error: unknown }
  onToolCall: CallFields & { tool: ToolControl }
  onToolResult: CallFields & { result: string }
  onToolError: CallFields & { error: unknown }
}

/** Each callback is awaited. It steers by returning an action, and fails the run by throwing. */
export type AgentHook = {
  [Name in keyof HookFields]?: (context: HookFields[Name] & { runId: string; run: RunControl }) => unknown
}

/** Hears every journal event of an agent's runs, and cannot steer them. */
export interface AgentObserver {
  onEvent(event: JournalEvent): unknown
}

const run: RunControl = {
  continue: () => ({ action: 'continue' }),
  cancel: (reason) => ({ action: 'cancel', reason }),
}

export const toolControl: ToolControl = {
  run: run.continue,
  cancel: run.cancel,
  skip: (reason) => ({ action: 'skip', reason }),
  requestApproval: (options) => ({ action: 'approve', ...options }),
}

const isAction = (value: unknown): value is ToolAction =>
  typeof value === 'object' && value !== null && 'action' in value

/** Calls the hooks in order, until one skips or cancels. A request for approval does not silence later hooks. */
export async function callHooks<Name extends keyof HookFields>(
  hooks: readonly AgentHook[],
  name: Name,
  runId: string,
  fields: HookFields[Name],
): Promise<ToolAction | undefined> {
  let approval: ToolAction | undefined
  for (const hook of hooks) {
    const result = await hook[name]?.({ ...fields, runId, run })
    if (!isAction(result)) continue
    if (result.action === 'cancel') throw new PromptCancelledError(result.reason)
    if (result.action === 'skip') return result
    if (result.action === 'approve') approval ??= result
  }
  return approval
}
