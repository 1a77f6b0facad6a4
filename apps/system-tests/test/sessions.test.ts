import { scriptedModel } from '@greenroom/agent-core/testing'
import { userMessage } from '@greenroom/studio-types'
import pg from 'pg'
import { describe, expect, onTestFinished, test } from 'vitest'
import { builder, databases, hasPostgres, postgres, serve, until } from './harness.ts'

const agentId = 'agent'
const echo = () => builder(({ messages }) => messages.map(({ text }) => text).join(','))
const said = (text) => ({ role: 'assistant', content: [{ type: 'text', text }] })

describe.each(databases)('on %s', (_, database) => {
  test('a run that names a model keeps metadata that was changed as it started', async () => {
    let pass
    const check = (_, { allow }) => new Promise((resolve) => (pass = () => resolve(allow())))
    const agent = echo().guardrails({ id: 'slow', input: [{ id: 'slow', check }] })
    const models = { providers: [{ id: 'p', createCompletionModel: () => scriptedModel('Hi') }] }
    const { client } = await serve([agent.build()], { open: database(), models })
    const { id: sessionId } = await client.createSession({ agentId, metadata: { v: 1 } })
    const answer = client.runAgent({ agentId, sessionId, message: 'Go', model: 'p:m' })
    await until(() => pass)
    await client.updateSession({ sessionId, metadata: { v: 2 } })
    pass()
    await answer
    expect((await client.getSession({ sessionId })).metadata).toEqual({ v: 2, studioModel: 'p:m' })
  })

  test('a search finds the messages that a session was started with, in its first run alone', async () => {
    const { client } = await serve([builder('Hi').build()], { open: database() })
    const { id: sessionId } = await client.createSession({ agentId })
    const messages = [userMessage('walrus'), said('Yes'), userMessage('Go')]
    const { runId } = await client.runAgent({ agentId, sessionId, messages })
    await client.runAgent({ agentId, sessionId, message: 'otter' })
    expect((await client.listRuns({ q: 'walrus' })).runs.map(({ id }) => id)).toEqual([runId])
    expect((await client.listRuns({ q: 'otter' })).runs.map(({ id }) => id)).not.toContain(runId)
  })
})

test('input guardrails read the history that a request supplies', async () => {
  const check = ({ text }, { block, rewrite }) =>
    text === 'Rude' ? block() : rewrite({ text: text.replace(/\d{4}/, '****') })
  const agent = echo().guardrails({ id: 'privacy', input: [{ id: 'cards', check }] })
  const { client } = await serve([agent.build()])
  const { id: sessionId } = await client.createSession({ agentId })
  const messages = [userMessage('a 4111'), said('Ok'), userMessage('Rude'), said('No'), userMessage('b 4111')]
  for (const place of [{}, { sessionId }]) {
    expect(await client.runAgent({ agentId, messages, ...place })).toMatchObject({
      output: 'a ****,Ok,b ****',
      warnings: [{ kind: 'guardrail' }],
    })
  }
  expect((await client.listRuns({ q: '4111' })).runs).toEqual([])
  expect(JSON.stringify((await client.getSession({ sessionId })).messages)).not.toMatch(/ 4111|Rude/)
})

test('a guardrail that hangs on a history is aborted, and the request refused', async () => {
  const signals = []
  const check = ({ signal }) => new Promise(() => signals.push(signal))
  const agent = echo().guardrails({ id: 'p', input: [{ id: 'slow', check, timeoutMs: 5 }] })
  const { client } = await serve([agent.build()])
  const messages = Array.from({ length: 80 }, () => userMessage('Go'))
  await expect(client.runAgent({ agentId, messages })).rejects.toThrow('slow could not check the history')
  expect(signals.map(({ aborted }) => aborted)).toEqual(Array(8).fill(true))
})

test('an oversized trace is refused by its name', async () => {
  const { client } = await serve([echo().build()])
  const trace = { metadata: { text: 'x'.repeat(70_000) } }
  await expect(client.runAgent({ agentId, message: 'Go', trace })).rejects.toThrow(/^trace must be at most/)
})

test.runIf(hasPostgres)(
  'PostgreSQL scans no table for a run, though it saw them all when they were tiny',
  async () => {
    const open = postgres()
    const { connectionString, schema } = open.options
    const admin = new pg.Client({ connectionString })
    await admin.connect()
    onTestFinished(() => admin.end())
    async function chat(times) {
      const { client, close } = await serve([echo().build()], { open })
      for (let left = times; left > 0; left--) {
        const { id: sessionId } = await client.createSession({ agentId })
        await client.runAgent({ agentId, sessionId, message: 'Go' })
      }
      await close()
    }
    await chat(1)
    await admin.query(`analyze ${schema}.sessions, ${schema}.runs`)
    await chat(20)
    // A connection reports its counts as it ends, and the last run's are among them.
    const counts = `select sum(n_tup_ins) as rows, sum(seq_tup_read) as scanned from pg_stat_user_tables
    where schemaname = $1 and relname in ('sessions', 'runs')`
    const { scanned } = await until(async () =>
      (await admin.query(counts, [schema])).rows.find(({ rows }) => rows >= 42),
    )
    expect(Number(scanned)).toBe(0)
  },
)
