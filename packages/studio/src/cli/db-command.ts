import { type Command, InvalidArgumentError } from 'commander'

const DEFAULT_PATH = '.greenroom/studio.db'
const UNIT_MS: Record<string, number> = { h: 3_600_000, d: 86_400_000, w: 604_800_000 }

/** Takes no bare number and no `m`: whoever means months must not be given minutes. */
function age(text: string): number {
  const [, amount, unit = ''] = /^(\d{1,5})([a-z])$/.exec(text) ?? []
  if (!UNIT_MS[unit])
    throw new InvalidArgumentError('It must be a number of hours, days or weeks, such as 12h, 30d or 8w.')
  return Number(amount) * UNIT_MS[unit]
}

export function addDbCommands(program: Command): void {
  const db = program.command('db').description("Copy or prune Studio's database")

  db.command('copy')
    .description('Copy a SQLite database into an empty PostgreSQL schema')
    .argument('<url>', 'the PostgreSQL to copy to, such as postgres://user@host/database')
    .option('--from <file>', 'the SQLite file', DEFAULT_PATH)
    .option('--schema <name>', 'the PostgreSQL schema', 'greenroom')
    .option('--json', 'print the result as JSON')
    .action(async (url, options) => (await import('./db/copy.ts')).copy(url, options))

  db.command('prune')
    .description('Delete old runs, sessions and calls, and free their space')
    .requiredOption('--older-than <age>', 'such as 12h, 30d or 8w', age)
    .option('--db <file or url>', 'a SQLite file or a postgres:// URL', DEFAULT_PATH)
    .option('--schema <name>', 'the PostgreSQL schema', 'greenroom')
    .option('--dry-run', 'only say what would be deleted')
    .option('-y, --yes', 'do not ask')
    .option('--compact', 'rewrite the database even if others are using it, which locks them out meanwhile')
    .option('--json', 'print the plan and the result as lines of JSON')
    .action(async (options) => (await import('./db/prune.ts')).prune(options))
}
