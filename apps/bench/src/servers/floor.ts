// The least that a server can do for a stored, streamed run: one line a delta and two durable commits.
import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import type { LanguageModelV3Message as Message, LanguageModelV3ToolCall as ToolCall } from '@ai-sdk/provider'
import Database from 'better-sqlite3'
import Fastify from 'fastify'
import { model } from '../model.ts'
import { announce } from './announce.ts'

const db = new Database('floor.db')
db.pragma('journal_mode = WAL')
db.pragma('synchronous = FULL')
db.exec(`
  CREATE TABLE runs (id INTEGER PRIMARY KEY, session TEXT, status TEXT);
  CREATE TABLE messages (session TEXT, body TEXT);
  CREATE TABLE steps (run INTEGER, output TEXT);
  CREATE INDEX messages_by_session ON messages (session);
`)
const insertRun = db.prepare("INSERT INTO runs (session, status) VALUES (?, 'running')")
const completeRun = db.prepare("UPDATE runs SET status = 'completed' WHERE id = ?")
const countRuns = db.prepare("SELECT count(*) AS traces FROM runs WHERE status = 'completed'")
const insertMessage = db.prepare('INSERT INTO messages VALUES (?, ?)')
const insertStep = db.prepare('INSERT INTO steps VALUES (?, ?)')
const selectMessages = db
  .prepare<[string], string>('SELECT body FROM messages WHERE session = ? ORDER BY rowid')
  .pluck()

const begin = db.transaction((session: string, messages: Message[]) => {
  for (const message of messages) insertMessage.run(session, JSON.stringify(message))
  return insertRun.run(session).lastInsertRowid
})
const end = db.transaction((runId: number | bigint, session: string, messages: Message[]) => {
  for (const message of messages) insertMessage.run(session, JSON.stringify(message))
  completeRun.run(runId)
})

/** Gathers the lines of one tick into one write. */
function lineWriter(response: ServerResponse): { write(event: object): void; end(): void } {
  let lines = ''
  function flush(): void {
    if (lines) response.write(lines)
    lines = ''
  }
  return {
    write(event) {
      if (!lines) process.nextTick(flush)
      lines += `${JSON.stringify(event)}\n`
    },
    end() {
      response.end(lines)
      lines = ''
    },
  }
}

async function* converse(prompt: Message[], write: (event: object) => void): AsyncGenerator<Message> {
  const reader = (await model.doStream({ prompt })).stream.getReader()
  let text = ''
  let call: ToolCall | undefined
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (read.value.type === 'tool-call') call = read.value
    if (read.value.type !== 'text-delta') continue
    text += read.value.delta
    write({ type: 'text_delta', turn: 1, delta: read.value.delta })
  }
  if (!call) return yield { role: 'assistant', content: [{ type: 'text', text }] }
  const input = JSON.parse(call.input)
  const { toolCallId, toolName } = call
  const output = { type: 'json', value: input.a + input.b } as const
  const exchange: Message[] = [
    { role: 'assistant', content: [{ type: 'tool-call', toolCallId, toolName, input }] },
    { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output }] },
  ]
  write({ type: 'tool_result', toolName, result: output.value })
  yield* exchange
  yield* converse([...prompt, ...exchange], write)
}

const app = Fastify({ bodyLimit: 2 ** 25 })
app.post('/sessions', async () => ({ id: randomUUID() }))
app.get('/status', async () => ({ counts: countRuns.get() }))
app.post<{ Body: { sessionId: string; messages: Message[] } }>(
  '/agents/bench/runs',
  async ({ body }, reply) => {
    const { sessionId, messages } = body
    const history = selectMessages.all(sessionId).map((json): Message => JSON.parse(json))
    const runId = begin(sessionId, messages)
    const output = lineWriter(reply.hijack().raw.writeHead(200, { 'content-type': 'application/x-ndjson' }))
    const answers: Message[] = []
    for await (const message of converse(history.concat(messages), output.write)) answers.push(message)
    end(runId, sessionId, answers)
    output.write({ type: 'final' })
    output.end()
  },
)
// A run of steps is a commit for its start and one for each step, of one row each.
app.post<{ Body: { input: { to: number } } }>('/step-agents/:name/runs', async ({ body }) => {
  const { to } = body.input
  const runId = insertRun.run(null).lastInsertRowid
  for (let n = 1; n < to; n++) insertStep.run(runId, JSON.stringify({ n }))
  completeRun.run(runId)
  return { status: 'completed', stepOrder: to, output: to }
})

announce(await app.listen({ host: '127.0.0.1', port: 0 }), async () => {
  await app.close()
  db.close()
})
