import { join } from 'node:path'
import { Annotation, END, START, StateGraph } from '@langchain/langgraph'
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite'
import { measure, settings } from './measure.js'

const checkpointer = SqliteSaver.fromConnString(join(settings.folder, `langgraph-${settings.synchronous}.db`))
checkpointer.db.pragma('journal_mode=WAL')
checkpointer.db.pragma(`synchronous=${settings.synchronous}`)

await measure(settings, (steps) => {
  const builder = new StateGraph(Annotation.Root({ n: Annotation() }))
  let previous = START
  for (let index = 0; index < steps; index++) {
    const name = `step-${index}`
    builder.addNode(name, async ({ n }) => ({ n: n + 1 })).addEdge(previous, name)
    previous = name
  }
  const graph = builder.addEdge(previous, END).compile({ checkpointer })
  return async () => {
    const configurable = { thread_id: crypto.randomUUID() }
    return (await graph.invoke({ n: 0 }, { configurable, durability: 'sync', recursionLimit: steps + 1 })).n
  }
})
