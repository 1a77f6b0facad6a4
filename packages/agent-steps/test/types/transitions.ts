// Compiled by types.test.ts, which fails if a line marked as an error compiles or any other does not.
import { expectTypeOf } from 'vitest'
import { z } from 'zod/v4'
import {
  AGENT_RESULT_SIGNAL,
  type AgentExecutionContext,
  type DispatchHandle,
  defineAgent,
  defineCapability,
  defineStep,
  fail,
  goto,
  pauseUntilAll,
  pauseUntilSignal,
  retry,
  terminate,
} from '../../src/index.ts'

declare const either: 'a' | 'b'
declare const handle: DispatchHandle
const name = 'step'
const pause = { signal: 'go', resumeStep: 'a' } as const

defineStep({ name, next: ['a', 'b'], run: async () => goto(either) })
defineStep({ name, run: async () => retry() })
defineStep({ name, pause, run: async () => pauseUntilSignal({ signal: 'go' }) })
defineStep({ name, pause, run: async () => pauseUntilSignal(handle, { resumeStep: 'a' }) })
defineStep({
  name,
  next: ['a'],
  terminal: true,
  canFail: true,
  pause: { signal: AGENT_RESULT_SIGNAL, resumeStep: 'b', timeoutStep: 'c' },
  async run(input, ctx) {
    if (input.a) return goto('a', { n: 1 }, { delayMs: 5 })
    if (input.b) return pauseUntilAll([ctx.studio.agents.launch('x')], { timeoutStep: 'c' })
    if (input.c) return fail('no')
    return input.d ? retry() : terminate()
  },
})

// @ts-expect-error a target outside `next`
defineStep({ name, next: ['a'], run: async () => goto('b') })
// @ts-expect-error one target of a union outside `next`
defineStep({ name, next: ['a'], run: async () => goto(either) })
// @ts-expect-error no `next` at all
defineStep({ name, terminal: true, run: async () => goto('a') })
// @ts-expect-error not `terminal`
defineStep({ name, next: ['a'], run: async () => terminate() })
// @ts-expect-error `terminal` is false
defineStep({ name, terminal: false, run: async () => terminate() })
// @ts-expect-error not `canFail`
defineStep({ name, terminal: true, run: async () => fail() })
// @ts-expect-error one branch of several is undeclared
defineStep({ name, next: ['a'], run: async (input) => (input ? goto('a') : fail()) })
// @ts-expect-error no `pause`
defineStep({ name, next: ['a'], run: async () => pauseUntilSignal({ signal: 'go' }) })
// @ts-expect-error another resume step
defineStep({ name, pause, run: async () => pauseUntilSignal({ signal: 'go', resumeStep: 'b' }) })
// @ts-expect-error another resume step, from a handle
defineStep({ name, pause, run: async () => pauseUntilSignal(handle, { resumeStep: 'b' }) })
// @ts-expect-error another signal
defineStep({ name, pause, run: async () => pauseUntilSignal({ signal: 'stop' }) })
// @ts-expect-error a launch that reports on another signal
defineStep({ name, pause, run: async (_, ctx) => pauseUntilSignal(ctx.studio.agents.launch('x')) })
// @ts-expect-error no declared timeout step
defineStep({ name, pause, run: async () => pauseUntilSignal({ signal: 'go', timeoutStep: 'b' }) })
// @ts-expect-error no directive
defineStep({ name, terminal: true, run: async () => ({ done: true }) })

const order = z.object({ size: z.enum(['s', 'l']), tags: z.array(z.string()).default([]) })
const a = defineStep({
  name: 'a',
  terminal: true,
  inputSchema: order,
  async run(input, ctx: AgentExecutionContext<{ count: number }>) {
    expectTypeOf(input).toEqualTypeOf<{ size: 's' | 'l'; tags: string[] }>()
    expectTypeOf(ctx.shared.get('count')).toEqualTypeOf<number | undefined>()
    // @ts-expect-error the wrong type for a shared key
    ctx.shared.set('count', 'one')
    return terminate()
  },
})

const fits = defineStep({
  name,
  next: ['a'],
  run: async (input) => (input ? goto('a', { size: 's' }) : goto('a', { size: 'l', tags: ['x'] })),
})
const unchecked = defineStep({ name, next: ['a'], run: async (input) => goto('a', input) })
const misfits = defineStep({ name, next: ['a'], run: async () => goto('a', { size: 'xl' }) })
const forgets = defineStep({ name, next: ['a'], run: async () => goto('a') })
defineAgent({ name, entry: name, steps: { step: fits, a } })
defineAgent({ name, entry: name, steps: { step: unchecked, a } })
// @ts-expect-error a payload that the target's schema refuses
defineAgent({ name, entry: name, steps: { step: misfits, a } })
// @ts-expect-error no payload for a target that needs one
defineAgent({ name, entry: name, steps: { step: forgets, a } })

const typed = defineAgent({ name, entry: 'a', inputSchema: order, steps: { a } })
expectTypeOf(typed.__inputType).toEqualTypeOf<z.output<typeof order> | undefined>()

const render = defineCapability({
  name: 'render',
  signal: 'render.result',
  inputSchema: order,
  run: async ({ tags }) => ({ frames: tags.length }),
})
defineStep({
  name,
  pause: { signal: render.signal, resumeStep: 'a' },
  async run(_, ctx) {
    const result = await ctx.studio.launch(render, { size: 's' }).wait()
    if (result.status === 'completed') expectTypeOf(result.output).toEqualTypeOf<{ frames: number }>()
    // @ts-expect-error input that the capability refuses
    ctx.studio.launch(render, { size: 'xl' })
    return pauseUntilSignal(ctx.studio.launch(render, { size: 'l' }))
  },
})
