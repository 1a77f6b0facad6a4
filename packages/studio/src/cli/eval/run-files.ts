import { statSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import {
  compareRows,
  type EvalPlan,
  type EvalRunOptions,
  type EvalSuite,
  isEvalSuite,
  planSuite,
  runEvalSuite,
  toRow,
} from '@greenroom/agent-evals'
import type { EvalRow } from '@greenroom/studio-types'
import { EXIT } from '../exit-codes.ts'
import { loadModule } from '../load-module.ts'
import { readBaseline } from './baseline.ts'
import { toJUnit } from './junit.ts'
import { progressBar } from './progress-bar.ts'
import { blockers, type SuiteRun } from './suite-run.ts'
import { formatRun } from './table.ts'

export interface EvalCommandOptions {
  suite?: string
  concurrency?: number
  trials?: number
  json?: string
  junit?: string
  baseline?: string
  allowKnownFailures?: boolean
}

const STDOUT = '-'

/** Gives the exit code. Everything that can be refused is checked before the first case runs. */
export async function runEvalFiles(files: string[], options: EvalCommandOptions): Promise<number> {
  const { json, junit, baseline, allowKnownFailures = false } = options
  if (allowKnownFailures && !baseline) throw new Error('--allow-known-failures needs --baseline.')
  if (json && json === junit) throw new Error('--json and --junit must go to different places.')
  const human = [json, junit].includes(STDOUT) ? process.stderr : process.stdout
  // What a suite logs must not end up inside the report.
  if (human === process.stderr) globalThis.console = new console.Console(human)

  const plans = await loadPlans(files, options)
  const earlier = baseline ? await readBaseline(baseline, plans) : undefined
  for (const file of [json, junit]) if (file && file !== STDOUT) await prepare(file)

  const interruption = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort())
  const runs: SuiteRun[] = []
  try {
    for (const plan of plans) {
      const run = await runSuite(plan, { signal: interruption.signal, keepResults: Boolean(json) })
      run.comparison = earlier && compareRows(earlier.get(plan.id) ?? [], run.rows)
      human.write(formatRun(run, human))
      runs.push(run)
    }
  } catch (error) {
    if (!interruption.signal.aborted) throw error
    process.stderr.write('Interrupted. No report was written.\n')
    return EXIT.interrupted
  }

  if (json) await write(json, toJson(runs))
  if (junit) await write(junit, toJUnit(runs, allowKnownFailures))
  return runs.some((run) => blockers(run, allowKnownFailures).length) ? EXIT.failed : EXIT.ok
}

async function loadPlans(
  files: string[],
  { suite: wanted, concurrency, trials }: EvalCommandOptions,
): Promise<EvalPlan[]> {
  const plans = new Map<string, EvalPlan>()
  const suites = new Set<EvalSuite>()
  for (const file of files) {
    const exported = Object.values(await loadModule(file))
      .flat()
      .filter(isEvalSuite)
    if (!exported.length)
      throw new Error(`${file} exports no eval suite. Add: export default defineEvalSuite({ … })`)
    for (const suite of exported) suites.add(suite)
  }
  for (const suite of suites) {
    const plan = planSuite({
      ...suite,
      ...(concurrency && { concurrency }),
      ...(trials && { trials, minPasses: trials }),
    })
    if (plans.has(plan.id)) throw new Error(`Two eval suites have the id "${plan.id}". Give one another id.`)
    plans.set(plan.id, plan)
  }
  const chosen = [...plans.values()].filter(
    ({ id, name }) => wanted === undefined || [id, name].includes(wanted),
  )
  if (!chosen.length)
    throw new Error(`There is no suite "${wanted}". The suites are: ${[...plans.keys()].join(', ')}.`)
  return chosen
}

const runSteps: EvalRunOptions['runSteps'] = async (agent, input) => {
  const { isAgentDefinition, runLocal } = await import('@greenroom/agent-steps')
  if (!isAgentDefinition(agent))
    throw new TypeError('This step agent comes from another release of Greenroom.')
  return runLocal(agent, input)
}

async function runSuite(plan: EvalPlan, options: EvalRunOptions): Promise<SuiteRun> {
  const rows: EvalRow[] = []
  const bar = progressBar(plan, process.stderr)
  const reporters = [...(plan.reporters ?? [])]
  reporters.push({
    report({ result }) {
      rows.push(toRow(result))
      bar.advance(result.outcome)
    },
  })
  const result = await runEvalSuite({ ...plan, reporters }, { ...options, runSteps }).finally(bar.clear)
  return { id: plan.id, result, rows: rows.sort((a, b) => a.index - b.index) }
}

function toJson(runs: SuiteRun[]): string {
  const suites = runs.map(({ id, result, comparison }) => ({
    suiteId: id,
    result,
    comparison: comparison && {
      counts: comparison.counts,
      changes: comparison.pairs.flatMap(({ id, change }) => (change === 'unchanged' ? [] : { id, change })),
    },
  }))
  return `${JSON.stringify({ suites }, null, 2)}\n`
}

async function prepare(file: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true })
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${file} is a folder. Name a file.`)
}

async function write(file: string, text: string): Promise<void> {
  if (file === STDOUT) process.stdout.write(text)
  else await writeFile(file, text)
}
