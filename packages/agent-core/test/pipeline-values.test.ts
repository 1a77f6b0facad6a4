import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { LostValue, requireJson, restoreValue, storeValue } from '../src/pipeline/stage-values.ts'

test('a stored value comes back equal, or is known to be lost', async () => {
  const values = fc.anything({ withBigInt: true, withDate: true, withMap: true, withSet: true })
  const roundTrip = fc.property(values, (value) => {
    const restored = restoreValue({
      node: { label: 'Stage' },
      ...JSON.parse(JSON.stringify(storeValue(value))),
    })
    if (restored instanceof LostValue) expect(fc.stringify(value)).toContain('__proto__')
    else expect(restored).toEqual(value)
  })
  await fc.assert(roundTrip, { seed: 1, numRuns: 500 })
})

test('a Buffer comes back as a Buffer, wherever it is', () => {
  const file = Buffer.from('hello')
  const nested = { file, empty: Buffer.alloc(0), bytes: Uint8Array.of(1), byName: new Map([['a', file]]) }
  for (const value of [file, nested])
    expect(restoreValue(JSON.parse(JSON.stringify(storeValue(value))))).toStrictEqual(value)
})

test("a Buffer is stored once, but is whole in a run's output", () => {
  const stored = storeValue({ name: 'a.png', file: Buffer.alloc(30_000, 200) })
  expect(stored.output).toEqual({ name: 'a.png', file: expect.stringMatching(/^<Buffer c8 c8/) })
  expect(JSON.stringify(stored).length).toBeLessThan(41_000)
  expect(requireJson(Buffer.from('hi'), 'It')).toEqual({ type: 'Buffer', data: [104, 105] })
})

test('bytes that were stored with no mark of a Buffer are still read', () => {
  const stored = {
    output: { type: 'Buffer', data: [104, 105] },
    encoded: '[["Uint8Array",1],["ArrayBuffer","aGk="]]',
  }
  expect(restoreValue(stored)).toStrictEqual(Uint8Array.of(104, 105))
})

test('types flow from stage to stage', { timeout: 180_000 }, () => {
  const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')))
  const project = fileURLToPath(new URL('pipeline-types', import.meta.url))
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', project], { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})
