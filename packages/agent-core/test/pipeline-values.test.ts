import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LostValue, restoreValue, storeValue } from '../src/pipeline/stage-values.ts'

test('a stored value comes back equal, or is known to be lost', () => {
  const values = fc.anything({ withBigInt: true, withDate: true, withMap: true, withSet: true })
  const roundTrip = fc.property(values, (value) => {
    const restored = restoreValue({
      node: { label: 'Stage' },
      ...JSON.parse(JSON.stringify(storeValue(value))),
    })
    if (restored instanceof LostValue) expect(fc.stringify(value)).toContain('__proto__')
    else expect(restored).toEqual(value)
  })
  fc.assert(roundTrip, { seed: 1, numRuns: 500 })
})

test('types flow from stage to stage', { timeout: 180_000 }, () => {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc')
  const project = fileURLToPath(new URL('pipeline-types', import.meta.url))
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', project], { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})
