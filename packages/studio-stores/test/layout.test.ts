import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { Layout } from '../src/runs/layout.ts'

it('gives back what it packed, less what has a column', async () => {
  const layout = new Layout(['type', ['usage', new Layout(['inputTokens', 'totalTokens'])]], ['seq'])
  const usage = fc.dictionary(fc.constantFrom('inputTokens', 'totalTokens', 'reasoningTokens'), fc.nat())
  const fields = { type: fc.string(), usage, seq: fc.nat(), output: fc.jsonValue(), input: fc.jsonValue() }
  const throughJson = (value) => JSON.parse(JSON.stringify(value))
  await fc.assert(
    fc.property(fc.record(fields, { requiredKeys: [] }), (value) => {
      const { seq, ...kept } = throughJson(value)
      expect(layout.unpack(throughJson(layout.pack(value)))).toEqual(kept)
    }),
    { seed: 1 },
  )
})
