import { PipelineBuilder } from '@greenroom/agent-core'
import { defineAgent, defineStep, goto, terminate } from '@greenroom/agent-steps'
import { Studio } from '@greenroom/studio'
import { announce } from './announce.ts'

const length = Number(process.env.CHAIN_LENGTH)

let builder = new PipelineBuilder((count: number) => count, { id: 'chain' })
for (let stage = 0; stage < length; stage++) builder = builder.step((count) => count + 1)

const add = defineStep({
  name: 'add',
  next: ['add'],
  terminal: true,
  run: async (count: number) => (count + 1 < length ? goto('add', count + 1) : terminate(count + 1)),
})
const steps = defineAgent({ name: 'chain', entry: 'add', steps: { add } })

const studio = await new Studio([builder.build(), steps]).start({ port: 0, log: false })
announce(studio.url, () => studio.close())
