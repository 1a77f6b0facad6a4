import type { Command } from 'commander'
import { portNumber } from './arguments.ts'

export function addDevCommand(program: Command): void {
  program
    .command('dev')
    .description('Serve what a file exports, and reload on each save')
    .argument('[file]', 'a TypeScript or JavaScript file (default: agents.ts or src/agents.ts)')
    .option('--port <n>', 'the port (default: RUNNER_PORT, then 4021)', portNumber)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--json', 'print each event as a line of JSON')
    .action(async (file, options) => {
      const { runDev } = await import('./dev/run-dev.ts')
      await runDev(file, options)
    })
}
