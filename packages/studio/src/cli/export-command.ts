import type { Command } from 'commander'
import { type ConnectionOptions, connect, withConnection } from './connection.ts'

export function addExportCommands(program: Command): void {
  withConnection(program.command('export'))
    .description("Write an agent's run to one JSON file")
    .argument('<run>', 'the id of the run')
    .option('-o, --out <file>', 'where to write it, or - for standard output (default: run-<id>.json)')
    .action(exportRun)

  withConnection(program.command('import'))
    .description('Store an exported run in a Studio, and print its new id')
    .argument('<file>', 'what `greenroom export` wrote')
    .action(importRun)
}

async function exportRun(runId: string, options: ConnectionOptions & { out?: string }): Promise<void> {
  const { out = `run-${encodeURIComponent(runId)}.json` } = options
  const text = await (await (await connect(options)).exportRun({ runId })).text()
  if (out === '-') return void process.stdout.write(text)
  const { writeFile } = await import('node:fs/promises')
  await writeFile(out, text)
  console.log(out)
}

async function importRun(path: string, options: ConnectionOptions): Promise<void> {
  const { readRunFile } = await import('@greenroom/agent-core/engine')
  const run = await (await connect(options)).importRun(await readRunFile(path))
  console.log(run.id)
}
