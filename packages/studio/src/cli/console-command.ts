import type { Command } from 'commander'
import { portNumber } from './arguments.ts'
import { withConnection } from './connection.ts'

export function addConsoleCommand(program: Command): void {
  withConnection(program.command('console'))
    .description('Serve the console on this machine, for a Studio or a plugin elsewhere')
    .option('--port <n>', 'the port of the console', portNumber, 4022)
    .option('--json', 'print the address as JSON')
    .action(async (options) => {
      const { runConsole } = await import('./run-console.ts')
      await runConsole(options)
    })
}
