import { AgentBuilder } from '@greenroom/agent-core'
import { Studio } from '@greenroom/studio'
import { createSqliteStores } from '@greenroom/studio-stores'
import { model } from '../model.ts'
import { INSTRUCTIONS } from '../script.ts'
import { announce } from '../servers/announce.ts'

const agent = new AgentBuilder('bench', model).instructions(INSTRUCTIONS).build()
const stores = createSqliteStores({ path: process.env.DATABASE_PATH })
const studio = await new Studio([agent], { stores }).start({ port: 0, log: false })
announce(studio.url, () => studio.close())
