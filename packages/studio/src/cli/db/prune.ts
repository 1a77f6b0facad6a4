import { createInterface } from 'node:readline/promises'
import { openPruner, type PruneCounts, type SpaceReport } from '@greenroom/studio-stores/maintenance'
import { EXIT } from '../exit-codes.ts'
import { type OutputOptions, print } from '../output.ts'
import { counted, withProgressBar } from './display.ts'
import { isPostgresUrl } from './postgres-url.ts'

interface PruneFlags extends OutputOptions {
  olderThan: number
  db: string
  schema: string
  dryRun?: boolean
  yes?: boolean
  compact?: boolean
}

const totalOf = ({ runs, sessions, calls }: PruneCounts) => runs + sessions + calls

const listed = ({ runs, sessions, calls }: PruneCounts) =>
  `${counted(runs, 'run')}, ${counted(sessions, 'session')} and ${counted(calls, 'call')}`

const megabytes = (bytes: number) => `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })} MB`

export async function prune(flags: PruneFlags): Promise<void> {
  const { db, schema } = flags
  const before = Date.now() - flags.olderThan
  const time = new Date(before).toISOString()
  const pruner = await openPruner(isPostgresUrl(db) ? { connectionString: db, schema } : { path: db })
  try {
    const plan = await pruner.plan(before)
    const total = totalOf(plan)
    const text = total
      ? `${flags.dryRun ? 'Would delete' : 'To delete:'} ${listed(plan)} that ended before ${time}. Live and paused runs stay.`
      : `Nothing to delete ended before ${time}.`
    print(flags, { data: { before: time, plan }, text })
    if (flags.dryRun) return
    if (total > 0 && !flags.yes && !(await confirm())) {
      console.error('Nothing was deleted.')
      process.exitCode = EXIT.failed
      return
    }
    // With nothing to delete there was no question, so nothing may go that has been freed since.
    const deleted = total
      ? await withProgressBar((show) =>
          pruner.prune(before, (done) => show(totalOf(done), total, 'deleting')),
        )
      : plan
    const space = await pruner.reclaim({ force: flags.compact })
    print(flags, {
      data: { deleted, ...space },
      text: `${total ? `Deleted ${listed(deleted)}. ` : ''}${describeSpace(space)}`,
    })
  } finally {
    await pruner.close()
  }
}

function describeSpace({ bytesBefore, bytesAfter, rewritten }: SpaceReport): string {
  if (rewritten) return `The database went from ${megabytes(bytesBefore)} to ${megabytes(bytesAfter)}.`
  return (
    `The database is in use, so it keeps its ${megabytes(bytesAfter)}, and new runs will fill the free space. ` +
    'To shrink it, prune again while Studio is stopped, or add --compact.'
  )
}

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new Error('There is no terminal to ask on. Add --yes to delete, or --dry-run.')
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  // Ctrl+C and Ctrl+D close the terminal, and the question is then never answered.
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')))
  const answer = await Promise.race([
    terminal.question('Delete them for good? [y/N] ').catch(() => ''),
    closed,
  ])
  terminal.close()
  return /^y(es)?$/i.test(answer.trim())
}
