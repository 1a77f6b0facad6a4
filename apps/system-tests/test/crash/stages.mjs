// A pipeline with a function and an agent's tool that hang the first time, so that a kill lands in each.
import { appendFileSync } from 'node:fs'
import { AgentBuilder, createTool, PipelineBuilder } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { z } from 'zod'

/** Each effect is written to the file `effects` as it starts. */
export function stagesTarget(effects) {
  const note = (effect) => appendFileSync(effects, `${effect}\n`)
  const hang = () => new Promise(() => {})

  const send = createTool({
    name: 'send',
    description: 'Send',
    execute() {
      note('send')
      return hang()
    },
  })
  const model = scriptedModel(({ prompt, results: [result] }) =>
    result ? `${prompt} ${result.text}` : { calls: [{ name: 'send' }] },
  )

  return new PipelineBuilder(z.string(), { id: 'stages' })
    .step((text) => {
      note('first')
      return new Set([text])
    })
    .parallel({
      quick(texts) {
        note('quick')
        return texts.size
      },
      slow(texts, { attempt }) {
        note(`slow ${attempt}`)
        return attempt === 1 ? hang() : [...texts]
      },
    })
    .prompt(new AgentBuilder('sender', model).tool(send).build())
    .build()
}
