import { type Command, InvalidArgumentError } from 'commander'
import { count } from './arguments.ts'
import { withConnection } from './connection.ts'
import { EXIT } from './exit-codes.ts'
import { print } from './output.ts'
import { runVerb, VERBS, type VerbName } from './studio/verbs.ts'

export function addStudioCommands(program: Command): void {
  const studio = program.command('studio').description('Work on no-code agents')
  for (const [verb, { summary, needs, takes }] of Object.entries(VERBS)) {
    const command = studio.command(verb, { isDefault: verb === 'list' }).description(summary)
    for (const input of needs) command.argument(`<${input}>`)
    if (takes.arguments) command.argument('[key=value...]', takes.arguments, addPair)
    if (takes.file) command.option('--file <path>', takes.file)
    if (takes.out) command.option('--out <path>', takes.out)
    if (takes.release) command.option('--release <n>', takes.release, count)
    if (takes.note) command.option('--note <text>', takes.note)
    if (takes.force) command.option('--force', takes.force)
    withConnection(command)
      .option('--prod', 'act in production, and not in the sandbox')
      .option('--org <name>', 'act in this org')
      .option('--json', 'print the result as JSON')
      .action(async () => {
        const [name, tool, pairs] = command.processedArgs
        const { url, token, prod, org, json, ...flags } = command.opts()
        const input = { ...flags, name, tool, arguments: pairs }
        const result = await runVerb(verb as VerbName, { url, token, prod, org }, input)
        print({ json }, result)
        if (result.failed) process.exitCode = EXIT.failed
      })
  }
}

function addPair(text: string, pairs?: Record<string, string>): Record<string, string> {
  const [, key, value = ''] = text.match(/^([^=]+)=(.*)$/s) ?? []
  if (!key) throw new InvalidArgumentError('Write it as key=value.')
  return { ...pairs, [key]: value }
}
