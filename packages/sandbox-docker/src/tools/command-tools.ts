import type { Tool } from '@greenroom/agent-core'
import type { SandboxCommand } from '@greenroom/studio-types'
import { define, relativePath, sessionWith, type ToolRecipe } from './definition.ts'
import { formatExec, formatLogs, formatProcess } from './format.ts'
import { OutputCap } from './output-cap.ts'
import { choose } from './policy.ts'

const COMMAND = {
  command: { type: 'string', description: "The program's name or path alone, with no arguments" },
  args: { type: 'array', items: { type: 'string' }, description: 'Passed literally; no shell reads them' },
  cwd: { type: 'string', description: 'Relative to the workspace' },
  env: { type: 'object', additionalProperties: { type: 'string' } },
} as const
const PROCESS_ID = { type: 'string', description: 'From start_process or list_processes' } as const

export function execCommandTool(recipe: ToolRecipe): Tool {
  const { session, policy } = recipe
  return define(recipe, {
    description: `Run a program in the sandbox and wait for it to end. ${commandHint(recipe)}`,
    input: {
      type: 'object',
      properties: {
        ...COMMAND,
        timeoutMs: { type: 'integer', minimum: 1, description: `${policy.execTimeoutMs.max} at most` },
        input: { type: 'string', description: 'Text for stdin' },
      },
      required: ['command'],
    },
    async execute(args, { signal }) {
      const timeoutMs = choose('timeoutMs', args.timeoutMs, policy.execTimeoutMs)
      const caps = { stdout: new OutputCap(policy.outputBytes), stderr: new OutputCap(policy.outputBytes) }
      const result = await session.exec({
        ...permitted(recipe, args),
        input: args.input,
        timeoutMs,
        signal,
        onStdout: caps.stdout.write,
        onStderr: caps.stderr.write,
      })
      const [stdout, stdoutTruncated] = caps.stdout.fit(result.stdout, result.stdoutTruncated)
      const [stderr, stderrTruncated] = caps.stderr.fit(result.stderr, result.stderrTruncated)
      return formatExec({ ...result, stdout, stdoutTruncated, stderr, stderrTruncated })
    },
  })
}

export function startProcessTool(recipe: ToolRecipe): Tool {
  const session = sessionWith(recipe, 'startProcess')
  return define(recipe, {
    description: `Start a long-running program in the sandbox, such as a server, and return at once. ${commandHint(recipe)}`,
    input: { type: 'object', properties: COMMAND, required: ['command'] },
    execute: async (args) => formatProcess(await session.startProcess(permitted(recipe, args))),
  })
}

export function listProcessesTool(recipe: ToolRecipe): Tool {
  const session = sessionWith(recipe, 'listProcesses')
  return define(recipe, {
    description: 'List the processes that start_process has started.',
    execute: async () => (await session.listProcesses()).map(formatProcess).join('\n\n') || 'No processes.',
  })
}

export function readProcessLogsTool(recipe: ToolRecipe): Tool {
  const session = sessionWith(recipe, 'readProcessLogs')
  const { logBytes } = recipe.policy
  return define(recipe, {
    description: "Read the end of a process's stdout and stderr.",
    input: {
      type: 'object',
      properties: {
        processId: PROCESS_ID,
        tailBytes: { type: 'integer', minimum: 0, description: `${logBytes.max} by default and at most` },
      },
      required: ['processId'],
    },
    execute: async ({ processId, tailBytes }) =>
      formatLogs(
        await session.readProcessLogs(processId, { tailBytes: choose('tailBytes', tailBytes, logBytes) }),
      ),
  })
}

export function stopProcessTool(recipe: ToolRecipe): Tool {
  const session = sessionWith(recipe, 'stopProcess')
  const gracePeriodMs = recipe.policy.stopGracePeriodMs
  return define(recipe, {
    description: 'Stop a process and everything that it started.',
    input: { type: 'object', properties: { processId: PROCESS_ID }, required: ['processId'] },
    execute: async ({ processId }) => formatProcess(await session.stopProcess(processId, { gracePeriodMs })),
  })
}

/** Only the declared fields, so that a model cannot pass the provider an option of its own choosing. */
function permitted(
  { session, policy }: ToolRecipe,
  { command, args, cwd, env }: SandboxCommand,
): SandboxCommand {
  policy.checkCommand({ command, env })
  return { command, args, env, cwd: cwd ? relativePath(session, cwd) : undefined }
}

function commandHint({ policy: { allowedCommands } }: ToolRecipe): string {
  return allowedCommands
    ? `Allowed commands: ${allowedCommands.join(', ') || 'none'}.`
    : 'For pipes, globs or redirection, run "sh" with the arguments "-c" and a script.'
}
