import { expect, test } from 'vitest'
import { compareRows, contains, runEvalSuite, toRow } from '../src/index.ts'

/** By case id, an output that must hold `a` and `b`, and should hold `c`. */
async function rows(outputs: Record<string, string>) {
  const { results } = await runEvalSuite({
    name: 'letters',
    cases: Object.entries(outputs).map(([id, input]) => ({ id, input })),
    target: (input) => (input === 'throw' ? Promise.reject(new Error('broke')) : input),
    metrics: [...'abc'].map((name) => contains({ name, expected: name, required: name !== 'c' })),
  })
  return results.map(toRow)
}

test('cases are matched by id, and regressions come first', async () => {
  const before = await rows({
    same: 'ab',
    gone: 'ab',
    optional: 'abc',
    fixed: 'a',
    worse: 'a',
    traded: 'a',
    lost: 'ab',
    broke: 'ab',
  })
  const after = await rows({
    fresh: '',
    same: 'ba',
    optional: 'ab',
    fixed: 'ab',
    worse: '',
    traded: 'b',
    lost: 'a',
    broke: 'throw',
  })
  const { counts, pairs } = compareRows(before, after)
  expect(pairs.map(({ id, change }) => `${id} ${change}`)).toEqual([
    'worse regressed',
    'traded regressed',
    'lost regressed',
    'broke regressed',
    'fixed improved',
    'fresh added',
    'gone removed',
    'optional changed',
    'same unchanged',
  ])
  expect(counts).toEqual({ regressed: 4, improved: 1, added: 1, removed: 1, changed: 1, unchanged: 1 })
})
