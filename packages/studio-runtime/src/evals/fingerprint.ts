import { createHash } from 'node:crypto'
import { type EvalPlan, toPlain } from '@greenroom/agent-evals'
import { StudioError } from '@greenroom/studio-types'

/** Change it with what is hashed, so that a stored run is not said to have another suite. */
const VERSION = '2.'

/** Changes when results from before and after could not be added up. The code of functions is not seen. */
export function fingerprintOf({ cases, metrics, trials, minPasses }: EvalPlan): string {
  const scoring = metrics.map(({ name, required = true, threshold }) => [name, required, threshold])
  const hash = createHash('sha256').update(JSON.stringify([trials, minPasses, scoring]))
  for (const testCase of cases) {
    const fields = Object.entries(testCase)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1))
    hash.update(JSON.stringify(fields.map(([name, value]) => [name, toPlain(value)])))
  }
  return VERSION + hash.digest('base64url').slice(0, 22)
}

export function assertUnchanged(plan: EvalPlan, fingerprint: unknown): void {
  if (fingerprint === fingerprintOf(plan)) return
  const reason = String(fingerprint).startsWith(VERSION)
    ? "The suite's cases or metrics have changed since this run."
    : 'This run was started by another version of Greenroom, so there is no telling whether its suite has changed.'
  throw new StudioError('conflict', `${reason} Its results are kept. Start a new run.`)
}
