import { AgentBuilder } from '@greenroom/agent-core'
import { exactMatch, runEvalSuite } from '@greenroom/agent-evals'
import { Studio } from '@greenroom/studio'
import { model } from '../model.ts'
import { INSTRUCTIONS } from '../script.ts'
import { announce } from '../servers/announce.ts'
import { CONCURRENCY, cases, serveSuite } from './cases.ts'

const target = new AgentBuilder('bench', model).instructions(INSTRUCTIONS).build()
const suite = { name: 'bench', target, cases, metrics: [exactMatch()], concurrency: CONCURRENCY }

if (process.env.STORED) {
  const studio = await new Studio([target], { evals: [suite] }).start({ port: 0, log: false })
  announce(studio.url, () => studio.close())
} else {
  await serveSuite(async () => (await runEvalSuite(suite)).cases.passed)
}
