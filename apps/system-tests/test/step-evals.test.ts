import { exactMatch } from '@greenroom/agent-evals'
import {
  AGENT_RESULT_SIGNAL,
  defineAgent,
  defineStep,
  goto,
  pauseUntilAll,
  pauseUntilSignal,
  terminate,
} from '@greenroom/agent-steps'
import { createStepEngine } from '@greenroom/steps-engine'
import { expect, test } from 'vitest'
import { builder, calling, serve, spyTool } from './harness.ts'

const end = defineStep({ name: 'end', terminal: true, run: async (input) => terminate(input) })

const agentOf = (name, run, rest) =>
  defineAgent({ name, entry: 'begin', steps: { begin: defineStep({ name: 'begin', run, ...rest }), end } })

const slow = agentOf('slow', async () => goto('end', 'done', { delayMs: 400 }), { next: ['end'] })
const gate = agentOf('gate', async () => pauseUntilSignal({ signal: 'go' }), {
  pause: { signal: 'go', resumeStep: 'end' },
})
const fanOut = agentOf(
  'fan-out',
  async (names, ctx) => pauseUntilAll(names.map((name) => ctx.studio.agents.launch(name, 'Go'))),
  { pause: { signal: AGENT_RESULT_SIGNAL, resumeStep: 'end' } },
)
const payer = builder(calling({ name: 'pay' }), 'payer')
  .tool(spyTool('pay', { approval: true }))
  .build()

async function evaluate(target, input) {
  const metrics = [exactMatch({ actual: ({ output }) => output.map((result) => result.output) })]
  const evals = [{ name: 'suite', target, cases: [{ input, expected: ['done', 'done'] }], metrics }]
  const { client } = await serve([slow, gate, fanOut, payer], { evals, stepEngine: createStepEngine })
  const [result] = (await client.runEval({ evalId: 'suite' })).result.results
  return { result, waiting: (await client.listWaitingStepRuns()).runs }
}

test('a case waits for the jobs of its step agent', async () => {
  expect((await evaluate(fanOut, ['slow', 'slow'])).result).toMatchObject({ outcome: 'pass' })
})

test.each([
  ['its run waits for a signal', gate, {}],
  ['a job waits for a signal', fanOut, ['slow', 'gate']],
  ['a job waits for an approval', fanOut, ['payer']],
])('a case is given up when %s', async (_, target, input) => {
  expect(await evaluate(target, input)).toMatchObject({
    result: { outcome: 'invalid', targetError: { message: expect.stringContaining('it is paused') } },
    waiting: [],
  })
})
