import {
  applyCompletion,
  attemptIdOf,
  buildManifest,
  startRun,
  thrownCompletion,
} from '@greenroom/agent-steps'
import { attemptFact } from '@greenroom/steps-engine/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { agentOf, end, step } from '../../steps-engine/test/fixtures/agents.ts'
import { packOutcome, unpackDecision } from '../src/payloads.ts'
import { decide } from '../src/workflow/decide.ts'

const pause = { signal: 'go', resumeStep: 'end', timeoutStep: 'loop' }
const manifest = buildManifest(
  agentOf(
    'a',
    step('loop', () => {}, { next: ['loop', 'end'], canFail: true, pause }),
    end,
    { ...end, name: 'far' },
  ),
)
const wire = (value) => JSON.parse(JSON.stringify(value))

const stepName = fc.constantFrom('loop', 'end', 'far', 'gone', 'toString')
const delayMs = fc.option(fc.nat(), { nil: undefined })
const output = fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined })
const results = fc.oneof(
  fc.record({ output, directive: fc.record({ kind: fc.constant('continue'), stepName, delayMs }) }),
  fc.record({ output, directive: fc.record({ kind: fc.constantFrom('terminate', 'fail') }) }),
  fc.record({ directive: fc.record({ kind: fc.constant('retry'), delayMs }) }),
  fc.record({
    output,
    directive: fc.record({
      kind: fc.constant('pause_until_signal'),
      signal: fc.record({ name: fc.constantFrom('go', 'stop') }),
      resumeStep: fc.option(stepName, { nil: undefined }),
    }),
  }),
  fc.constant(undefined),
)
const shared = fc.option(fc.dictionary(fc.constantFrom('a', 'b'), fc.nat()), { nil: undefined })

test('a decision that has been through Temporal is the move that the embedded engine makes', async () => {
  const agrees = fc.property(output, fc.nat(2), results, shared, (input, attempt, result, written) => {
    const state = { ...startRun(manifest, 'run', input), attempt, shared: { kept: true } }
    const run = { state, record: { lastSeq: 2 }, sharedSeq: 1 }
    const threw = thrownCompletion(attemptIdOf(state), new Error('no'))
    const completion = { ...threw, ...(result && { outcome: 'result', result }), shared: written }
    const context = { startedAt: 1, now: 2, limits: { retry: { backoffMs: 7 } } }

    const applied = applyCompletion(manifest, state, completion, context)
    const fact = attemptFact(applied.record, undefined, { shared: state.shared, sharedSeq: 1 })
    const decision = decide(wire(packOutcome(manifest, run, completion, context)))
    expect(wire(unpackDecision(run, wire(decision)))).toEqual(wire({ facts: [fact], state: applied.run }))
  })
  await fc.assert(agrees, { seed: 1, numRuns: 500 })
})
