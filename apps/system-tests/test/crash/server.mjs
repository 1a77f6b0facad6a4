// The server that the crash tests kill. Each tool writes a line before it does anything else.
import { appendFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { AgentBuilder, askQuestion, createTool } from '@greenroom/agent-core'
import { scriptedModel } from '@greenroom/agent-core/testing'
import { Studio } from '@greenroom/studio'
import { createPostgresStores, createSqliteStores } from '@greenroom/studio-stores'

const { database, effects, stepEffects, stageEffects, leaseMs, skewMs = 0 } = JSON.parse(process.argv[2])

const { now } = Date
Date.now = () => now() + skewMs

const effect = (name, approval) =>
  createTool({
    name,
    description: name,
    approval,
    async execute(_, { runId, callId }) {
      appendFileSync(effects, `${name} ${runId} ${callId}\n`)
      await sleep(20)
      return 'done'
    },
  })

const calls = {
  chat: [],
  tool: [{ name: 'work' }, { name: 'work' }],
  gated: [{ name: 'work' }, { name: 'pay' }, { name: 'pay' }],
  question: [{ name: 'ask_question', args: { question: 'Which?' } }],
  nested: [{ name: 'child', args: { prompt: 'gated' } }],
}

const model = scriptedModel(
  ({ prompt, results }) =>
    results.length || !calls[prompt].length
      ? 'a b c d e f g h'
      : { text: 'Let me see', calls: calls[prompt] },
  { delayMs: 3 },
)
const tools = [effect('work', false), effect('pay', true), askQuestion]
const child = new AgentBuilder('child', model).tools(tools).build()
const agent = new AgentBuilder('agent', model)
  .tools([...tools, child.asTool()])
  .toolConcurrency(2)
  .build()

const stores = database.path ? createSqliteStores(database) : createPostgresStores(database)
const flow = stepEffects ? (await import('./flow.mjs')).flowTargets(stepEffects) : []
const stages = stageEffects ? [(await import('./stages.mjs')).stagesTarget(stageEffects)] : []
const studio = new Studio([agent, ...flow, ...stages], {
  stores: { ...stores, leaseMs: leaseMs ?? stores.leaseMs },
  steps: { pollMs: 50, retry: { maxAttempts: 20, backoffMs: 0 } },
})
studio.app.server.once('listening', () => process.send(studio.app.server.address().port))
await studio.serve({ port: 0, log: false })
