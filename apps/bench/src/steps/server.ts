import { defineAgent, defineStep, goto, pauseUntilSignal, terminate } from '@greenroom/agent-steps'
import { temporalEngine } from '@greenroom/steps-temporal'
import { Studio } from '@greenroom/studio'
import { announce } from '../servers/announce.ts'

/** Each step adds one to `n`. */
function chain(length: number) {
  const steps = Array.from({ length }, (_, index) => {
    const [name, next] = [`step-${index}`, `step-${index + 1}`]
    return index < length - 1
      ? defineStep({ name, next: [next], run: async ({ n }) => goto(next, { n: n + 1 }) })
      : defineStep({ name, terminal: true, run: async ({ n }) => terminate(n + 1) })
  })
  const byName = Object.fromEntries(steps.map((step) => [step.name, step]))
  return defineAgent({ name: `chain-${length}`, entry: 'step-0', steps: byName })
}

const count = defineStep({
  name: 'count',
  next: ['count'],
  terminal: true,
  run: async ({ n, to }) => (n + 1 < to ? goto('count', { n: n + 1, to }) : terminate(n + 1)),
})

const wait = defineStep({
  name: 'wait',
  terminal: true,
  pause: { signal: 'go', resumeStep: 'wait' },
  run: async () => pauseUntilSignal({ signal: 'go', timeoutMs: 86_400_000 }),
})

const { TEMPORAL_ADDRESS: address, TASK_QUEUE: taskQueue } = process.env
const stepEngine = taskQueue ? temporalEngine({ address, taskQueue }) : undefined

const studio = await new Studio(
  [
    chain(10),
    chain(100),
    defineAgent({ name: 'loop', entry: 'count', steps: { count } }),
    defineAgent({ name: 'gate', entry: 'wait', steps: { wait } }),
  ],
  { stepEngine },
).start({ port: 0, log: false })
announce(studio.url, () => studio.close())
