import type { Command } from 'commander'
import { print } from './output.ts'

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('Write a small project with an agent, a tool and an eval suite')
    .argument('[folder]', 'where to write it', '.')
    .option('--json', 'print what was written as JSON')
    .action(async (folder, options) => {
      const { initProject } = await import('./project/init.ts')
      print(options, await initProject(folder))
    })
}
