import { expect, test } from 'vitest'
import { z } from 'zod'
import { PipelineBuilder, runPipeline } from '../src/index.ts'
import { unstoredScope } from '../src/pipeline/nested-runs.ts'

const { signal } = new AbortController()
const start = () => new PipelineBuilder(z.any())
const inc = (n) => n + 1
const times100 = (n) => n * 100
const same = (value) => value
const fail = async () => {
  await new Promise(setImmediate)
  throw new Error('Down')
}
const inner = (last) => start().step(inc).step(last, { id: 'last' }).build()

async function continued(before, after) {
  const scope = unstoredScope()
  await expect(runPipeline(before.build(), scope, { signal, start: { input: 1 } })).rejects.toThrow('Down')
  return runPipeline(after.build(), scope, { signal })
}

test.each([
  [
    'before an unfinished pipeline',
    start().use(inner(fail), { id: 'inner' }),
    start().step(times100).use(inner(same), { id: 'inner' }),
  ],
  [
    'two levels above the work',
    start().use(start().use(inner(fail)).build(), { id: 'outer' }),
    start()
      .step(times100)
      .use(start().use(inner(same)).build(), { id: 'outer' }),
  ],
  [
    'between a pipeline and the stage it followed',
    start().step(inc).use(inner(fail), { id: 'inner' }),
    start().step(inc).step(times100).use(inner(same), { id: 'inner' }),
  ],
  [
    'before branches that keep their ids',
    start().parallel({ a: fail, b: inc }, { id: 'both' }),
    start().step(times100).parallel({ b: inc, a: same }, { id: 'both' }),
  ],
  [
    'at the end of a completed pipeline',
    start().use(start().step(inc).build()).step(fail),
    start().use(start().step(inc).step(times100).build()).step(same),
  ],
  [
    'to completed branches',
    start().parallel({ a: inc }, { id: 'both' }).step(fail),
    start().parallel({ a: inc, b: inc }, { id: 'both' }).step(same),
  ],
])('a run cannot go on once a stage is added %s', async (_, before, after) => {
  await expect(continued(before, after)).rejects.toThrow('The pipeline has changed')
})

test.each([
  ['after an unfinished pipeline', start().use(inner(fail)), start().use(inner(same)).step(times100)],
  [
    'after unfinished branches with no name',
    start().parallel({ a: inc, b: fail }),
    start().parallel({ a: inc, b: same }).step(Object.values),
  ],
  [
    'before a pipeline that has completed nothing',
    start().use(start().step(fail).build(), { id: 'inner' }),
    start().step(times100).use(inner(same), { id: 'inner' }),
  ],
])('a run goes on as a fresh one would once a stage is added %s', async (_, before, after) => {
  expect(await continued(before, after)).toEqual(await after.build().run(1))
})
