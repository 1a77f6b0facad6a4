import { AgentBuilder, createKeywordIndex } from '@greenroom/agent-core'
import { Studio } from '@greenroom/studio'
import { createSqliteStores } from '@greenroom/studio-stores'
import { model } from '../model.ts'
import { announce } from './announce.ts'

const stores = createSqliteStores()
// No bare numbers: every prompt has some, and would match a good part of the index.
const index = createKeywordIndex(
  Array.from({ length: Number(process.env.DOCUMENTS) }, (_, n) => ({
    id: `doc-${n}`,
    text: `Order sku${n} left warehouse w${n % 97} and was delivered by van v${n % 9}.`,
  })),
)
await index.ready()
const agent = new AgentBuilder('bench', model)
  .context('Be brief.')
  .dynamicContext(index)
  .memory(stores.memory)
  .build()

const studio = await new Studio([agent], { stores }).start({ port: 0, log: false })
announce(studio.url, () => studio.close())
