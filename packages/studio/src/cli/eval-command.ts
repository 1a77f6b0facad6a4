import type { Command } from 'commander'
import { count } from './arguments.ts'

const AFTERWORD = `
Exit codes:
  0  every case passed
  1  a case failed, was invalid or regressed
  2  the suites could not be run`

export function addEvalCommand(program: Command): void {
  program
    .command('eval')
    .description('Run the eval suites that files export')
    .argument('<files...>', 'TypeScript or JavaScript files')
    .option('--suite <id>', 'run only the suite with this id or name')
    .option('--concurrency <n>', 'how many trials run at a time', count)
    .option('--trials <n>', 'run each case n times; all must pass', count)
    .option('--json <file>', 'write the results as JSON; - is standard output')
    .option('--junit <file>', 'write the results as JUnit XML; - is standard output')
    .option('--baseline <file>', 'compare with the --json file of an earlier run')
    .option('--allow-known-failures', 'pass in spite of cases that did no better in the baseline')
    .addHelpText('after', AFTERWORD)
    .action(async (files, options) => {
      const { runEvalFiles } = await import('./eval/run-files.ts')
      process.exitCode = await runEvalFiles(files, options)
    })
}
