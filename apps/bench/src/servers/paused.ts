import { AgentBuilder, createTool } from '@greenroom/agent-core'
import { Studio } from '@greenroom/studio'
import { model } from '../model.ts'
import { ADD_TOOL } from '../script.ts'
import { announce } from './announce.ts'

const add = createTool({
  name: 'add',
  description: ADD_TOOL.description,
  approval: true,
  execute: () => ADD_TOOL.sum,
})
const studio = await new Studio([new AgentBuilder('bench', model).tools([add]).build()]).start({
  port: 0,
  log: false,
})
announce(studio.url, () => studio.close())
