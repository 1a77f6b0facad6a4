import type { JsonObject, ToolDefinition, Usage } from '@greenroom/studio-types'
import type { Agent } from '../agent/agent.ts'
import { checkTimeout } from '../check-number.ts'
import type { RunScope } from '../journal/run-scope.ts'
import type { McpServer } from '../mcp/mcp-server.ts'
import type { CompletionModel } from '../model/model.ts'
import { compileSchema, type Infer, patternProblem, type Schema } from '../schema.ts'

export interface ToolContext {
  /** Aborts when the run is cancelled or the call times out. */
  signal: AbortSignal
  runId: string
  callId: string
  agentId: string
  sessionId?: string
  userId?: string
  /** The `metadata` of the run, or the `context` of a direct tool run. */
  context?: JsonObject
}

/** What the executor hands a tool. Only resumable tools need the journal. */
export interface CallContext extends ToolContext {
  scope: RunScope
  turn: number
  /** The cost of one model call, when the model's price is known. */
  price?(model: CompletionModel, usage: Usage): number | undefined
}

export interface ApprovalContext<Args> {
  toolName: string
  args: Args
  callId: string
  run: Pick<ToolContext, 'agentId' | 'runId' | 'sessionId' | 'userId' | 'context'>
}

/** The method form keeps a tool with typed arguments assignable to `Tool`. */
type Text<Args> = string | { of(context: ApprovalContext<Args>): string }['of']

export interface ApprovalPolicy<Args = unknown> {
  /** Absent, every call needs approval. If it throws, the call fails and does not run. */
  when?(context: ApprovalContext<Args>): boolean | PromiseLike<boolean>
  /** Shown to the person who decides. */
  reason?: Text<Args>
  /** Told to the model when a rejection gives no reason. */
  rejectMessage?: Text<Args>
  /** After this long with no decision, the call is refused. */
  timeoutMs?: number
}

export interface Tool<Args = unknown, Output = unknown> extends ToolDefinition {
  approval?: ApprovalPolicy<Args>
  timeoutMs?: number
  /** The tool keeps its progress in the journal: it may pause, has no default timeout and is entered again on resume. */
  resumable?: true
  /** The run ends with the turn that calls this tool: the model is not asked again. */
  final?: true
  /** The tool changes nothing outside its session, so a fork runs it again without asking. */
  local?: boolean
  /** The tool only carries the model's answer, as an extractor's does, so an eval never replaces it. */
  internal?: boolean
  /** Set on an agent that serves as a tool. */
  agent?: Agent
  /** Set on a tool that an MCP server runs. */
  mcpServer?: McpServer
  parse(args: unknown): Promise<Args>
  execute(args: Args, context: CallContext): Output | PromiseLike<Output>
}

export interface ToolOptions<Input extends Schema, Output> {
  name: string
  description: string
  /** Absent, the tool takes no arguments. */
  input?: Input
  /** Checked before the model sees the result. */
  output?: Schema
  approval?: boolean | ApprovalPolicy<Infer<Input>>
  /** Defaults to the agent's `toolTimeout`. */
  timeoutMs?: number
  /** A string or a list of result parts reaches the model as it is, and anything else as JSON. */
  execute(args: Infer<Input>, context: ToolContext): Output | PromiseLike<Output>
}

const NO_INPUT = { type: 'object', properties: {} }

export function createTool<const Input extends Schema, Output>(
  options: ToolOptions<Input, Output>,
): Tool<Infer<Input>, Output>
export function createTool(options: ToolOptions<Schema, unknown>): Tool {
  const problem =
    patternProblem(options.input ?? NO_INPUT) ?? (options.output && patternProblem(options.output))
  if (problem) throw new TypeError(`The tool ${options.name} has a schema that cannot be used. ${problem}`)
  return buildTool(options)
}

/** For a schema that was written for another validator. One that cannot be used here is only shown to the model. */
export function adoptTool(options: ToolOptions<Schema, unknown> & { input: Schema }): Tool {
  const tool = buildTool(options)
  if (!patternProblem(options.input)) return tool
  return { ...tool, parse: compileSchema(NO_INPUT, 'The arguments').parse }
}

function buildTool(options: ToolOptions<Schema, unknown>): Tool {
  const { name, description, approval, timeoutMs, execute } = options
  if (!name || !/^[\w.:-]{1,128}$/.test(name)) {
    throw new TypeError(
      `The tool name ${JSON.stringify(name)} must be 1 to 128 letters, digits or any of _ . : -`,
    )
  }
  if (timeoutMs !== undefined) checkTimeout(timeoutMs, `timeoutMs of the tool ${name}`)
  const input = compileSchema(options.input ?? NO_INPUT, 'The arguments')
  const output = options.output && compileSchema(options.output, 'The result')
  return {
    name,
    description,
    parameters: input.json,
    approval: approval === true ? {} : approval || undefined,
    timeoutMs,
    parse: input.parse,
    execute: output ? async (args, context) => output.parse(await execute(args, context)) : execute,
  }
}
