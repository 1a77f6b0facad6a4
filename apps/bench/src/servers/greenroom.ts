import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { Studio } from '@greenroom/studio'
import { model } from '../model.ts'
import { ADD_TOOL, INSTRUCTIONS } from '../script.ts'
import { announce } from './announce.ts'

// JSON Schema, so that the start-up time holds no schema library of the user's.
const add = createTool({
  name: 'add',
  description: ADD_TOOL.description,
  input: {
    type: 'object',
    properties: { a: { type: 'number' }, b: { type: 'number' } },
    required: ['a', 'b'],
  },
  execute(args) {
    const { a, b } = args as typeof ADD_TOOL.args
    return a + b
  },
})
const agent = new AgentBuilder('bench', model).instructions(INSTRUCTIONS).tools([add]).build()

const connectionString = process.env.BENCH_DATABASE
const stores = connectionString
  ? (await import('@greenroom/studio-stores')).createPostgresStores({ connectionString })
  : undefined

const studio = await new Studio([agent], { stores }).start({ port: 0, log: false })
announce(studio.url, () => studio.close().then(() => stores?.close()))
