// Someone who writes step agents, and has nothing else of Greenroom.
import assert from 'node:assert/strict'
import { defineAgent, defineStep, goto, runLocal, terminate } from '@greenroom/agent-steps'
import { z } from 'zod'

const double = defineStep({
  name: 'double',
  next: ['finish'],
  inputSchema: z.object({ n: z.number() }),
  run: async ({ n }) => goto('finish', n * 2),
})
const finish = defineStep({ name: 'finish', terminal: true, run: async (n) => terminate(n) })

const run = await runLocal(defineAgent({ name: 'sums', entry: 'double', steps: { double, finish } }), {
  n: 21,
})
assert.equal(run.output, 42)
