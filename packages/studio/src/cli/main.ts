import { Command, CommanderError } from 'commander'
import { addConsoleCommand } from './console-command.ts'
import { addDbCommands } from './db-command.ts'
import { addDevCommand } from './dev-command.ts'
import { addEvalCommand } from './eval-command.ts'
import { EXIT } from './exit-codes.ts'
import { addExportCommands } from './export-command.ts'
import { addInitCommand } from './init-command.ts'
import { addMcpCommand } from './mcp-command.ts'
import { version } from './own-package.ts'
import { addStudioCommands } from './studio-command.ts'

const program = new Command('greenroom')
  .description('Run, inspect and test AI agents')
  .version(version)
  .exitOverride()
addInitCommand(program)
addDevCommand(program)
addConsoleCommand(program)
addEvalCommand(program)
addStudioCommands(program)
addMcpCommand(program)
addExportCommands(program)
addDbCommands(program)

try {
  await program.parseAsync()
} catch (error) {
  // Commander has printed its own errors, and also throws after --help and --version.
  if (!(error instanceof CommanderError))
    console.error(`error: ${error instanceof Error ? error.message : error}`)
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.unusable
}

// A user's file may hold a connection open, and a target that timed out may still be at work.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))),
)
process.exit()
