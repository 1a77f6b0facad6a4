import { writeFile } from 'node:fs/promises'
import { cpus } from 'node:os'
import { resolve } from 'node:path'
import { Argument, program } from 'commander'
import { type Comparison, compare, toTable } from './report.ts'
import { floor, greenroom } from './systems/greenroom.ts'
import { mastra } from './systems/mastra.ts'
import type { Context } from './workload.ts'
import { workloads } from './workloads/index.ts'

interface Options {
  quick?: boolean
  peers: boolean
  json?: string
  profile?: string
}

/** A package manager runs this in the package's folder, and says where it was called. */
const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? '', path)

async function bench(names: string[], options: Options): Promise<void> {
  const { peers } = options
  const subject = greenroom(options.profile ? ['--cpu-prof', `--cpu-prof-dir=${options.profile}`] : [])
  const context: Context = {
    quick: Boolean(options.quick),
    peers,
    greenroom: subject,
    systems: [subject, floor, ...(peers ? [mastra] : [])],
  }

  const comparisons: Comparison[] = []
  const failures: Record<string, string> = {}
  for (const [name, workload] of Object.entries(workloads)) {
    if (names.length > 0 && !names.includes(name)) continue
    console.error(`${name}: ${workload.summary}`)
    try {
      comparisons.push(...(await workload.run(context)).flatMap(compare))
    } catch (error) {
      console.error(error)
      failures[name] = String(error)
      process.exitCode = 1
    }
  }

  const machine = {
    cpu: cpus()[0]?.model,
    cores: cpus().length,
    node: process.version,
  }
  console.log(`${machine.cores} × ${machine.cpu}, Node ${machine.node}`)
  console.log(toTable(comparisons))
  for (const [name, error] of Object.entries(failures)) console.log(`${name} FAILED. ${error}`)
  const report = { machine, quick: context.quick, comparisons, failures }
  if (options.json) await writeFile(options.json, `${JSON.stringify(report, null, 2)}\n`)
}

const summaries = Object.entries(workloads).map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`)

await program
  .name('pnpm bench')
  .addArgument(new Argument('[workloads...]', 'all of them by default').choices(Object.keys(workloads)))
  .option('--quick', 'smaller inputs and fewer rounds')
  .option('--no-peers', 'leave out the peers')
  .option('--json <file>', 'also write the results as JSON', fromCaller)
  .option('--profile <folder>', "write CPU profiles of Greenroom's server", fromCaller)
  .addHelpText('after', `\nWorkloads:\n${summaries.join('\n')}`)
  .action(bench)
  .parseAsync()
