// A step agent that counts, delegates and waits for a signal.
import { appendFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { AgentBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import {
  AGENT_RESULT_SIGNAL,
  defineAgent,
  defineStep,
  goto,
  pauseUntilSignal,
  terminate,
} from '@greenroom/agent-steps'

/** Each effect of a step is written to the file `effects` before the step ends. */
export function flowTargets(effects) {
  const count = defineStep({
    name: 'count',
    next: ['count', 'delegate'],
    async run({ n = 0, to }, ctx) {
      appendFileSync(effects, `${ctx.executionId} ${n} ${ctx.idempotencyKey}\n`)
      await sleep(5)
      ctx.shared.set('sum', (ctx.shared.get('sum') ?? 0) + n)
      return n < to ? goto('count', { n: n + 1, to }) : goto('delegate')
    },
  })
  const delegate = defineStep({
    name: 'delegate',
    pause: { signal: AGENT_RESULT_SIGNAL, resumeStep: 'ask' },
    run: async (_, ctx) => pauseUntilSignal(ctx.studio.agents.launch('writer', 'Write')),
  })
  const ask = defineStep({
    name: 'ask',
    pause: { signal: 'go', resumeStep: 'end' },
    async run(job, ctx) {
      ctx.shared.set('text', job.output)
      return pauseUntilSignal({ signal: 'go' })
    },
  })
  const end = defineStep({
    name: 'end',
    terminal: true,
    run: async (payload, ctx) => terminate({ ...ctx.shared.snapshot(), payload }),
  })

  return [
    defineAgent({ name: 'flow', entry: 'count', steps: { count, delegate, ask, end } }),
    new AgentBuilder(
      'writer',
      scriptedModel(() => 'A few words, slowly written', { delayMs: 40 }),
    ).build(),
  ]
}
