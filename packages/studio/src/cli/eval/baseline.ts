import { type EvalPlan, toRow } from '@greenroom/agent-evals'
import { createValidator, type EvalRow, EvalSuiteResult, toErrorInfo } from '@greenroom/studio-types'
import { readText } from '../read-text.ts'

interface SavedSuite {
  suiteId: string
  result: EvalSuiteResult
}

const validate = createValidator(
  {
    type: 'array',
    items: {
      type: 'object',
      required: ['suiteId', 'result'],
      properties: { suiteId: { type: 'string' }, result: EvalSuiteResult },
    },
  },
  'suites',
)

async function readSuites(file: string): Promise<SavedSuite[]> {
  const saved = JSON.parse(await readText(file))
  const suites = saved?.suites ?? [saved]
  const problem = validate(suites)
  if (problem) throw new Error(`It is not the --json output of greenroom eval: ${problem}`)
  return suites
}

/** By suite id, the cases of a `--json` file, or of a saved answer of `POST /evals/:id/runs`. */
export async function readBaseline(file: string, plans: EvalPlan[]): Promise<Map<string, EvalRow[]>> {
  const suites = await readSuites(file).catch((error) => {
    throw new Error(`The baseline ${file} cannot be used. ${toErrorInfo(error).message}`)
  })
  const rows = new Map(suites.map(({ suiteId, result }) => [suiteId, result.results.map(toRow)]))
  if (plans.some(({ id }) => rows.has(id))) return rows
  throw new Error(
    `The baseline ${file} has none of these suites. It has: ${[...rows.keys()].join(', ') || 'none'}.`,
  )
}
