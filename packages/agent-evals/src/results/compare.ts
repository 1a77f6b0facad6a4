import { EvalChange, type EvalComparison, type EvalPair, type EvalRow } from '@greenroom/studio-types'

/** The case passed in `before` and not in `after`, or one of its required metrics did. */
function lostGround(before: EvalRow, after: EvalRow): boolean {
  if (before.outcome === 'pass' || after.outcome === 'pass') return after.outcome !== 'pass'
  return after.cells.some(
    ({ name, required, outcome }) =>
      required && outcome !== 'pass' && before.cells.find((cell) => cell.name === name)?.outcome === 'pass',
  )
}

const scoresOf = ({ outcome, passedTrials, trials, cells }: EvalRow): string =>
  JSON.stringify([outcome, passedTrials / trials, cells.map((cell) => [cell.name, cell.outcome, cell.value])])

function changeOf(baseline: EvalRow | undefined, current: EvalRow): EvalChange {
  if (!baseline) return 'added'
  if (lostGround(baseline, current)) return 'regressed'
  if (lostGround(current, baseline)) return 'improved'
  return scoresOf(baseline) === scoresOf(current) ? 'unchanged' : 'changed'
}

/** Matches the cases of two runs by id, and lists regressions first. */
export function compareRows(
  baselineRows: readonly EvalRow[],
  currentRows: readonly EvalRow[],
): EvalComparison {
  const unmatched = new Map(baselineRows.map((row) => [row.id, row]))
  const pairs = currentRows.map((current): EvalPair => {
    const baseline = unmatched.get(current.id)
    unmatched.delete(current.id)
    return { id: current.id, change: changeOf(baseline, current), baseline, current }
  })
  for (const [id, baseline] of unmatched) pairs.push({ id, change: 'removed', baseline })

  const counts = { regressed: 0, improved: 0, added: 0, removed: 0, changed: 0, unchanged: 0 }
  for (const { change } of pairs) counts[change]++
  const rank = ({ change }: EvalPair): number => EvalChange.enum.indexOf(change)
  return { counts, pairs: pairs.sort((a, b) => rank(a) - rank(b)) }
}
