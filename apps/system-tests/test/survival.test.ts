import { AgentBuilder } from '@greenroom/agent-core'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import {
  builder,
  calling,
  collect,
  countTo,
  databases,
  handModel,
  never,
  reaches,
  seqsOf,
  serve,
  spyTool,
  sqlite,
  start,
  textOf,
  until,
  watch,
} from './harness.ts'

const agentId = 'agent'

async function handRun(options) {
  const { model, call } = handModel()
  const agent = new AgentBuilder(agentId, model).build()
  const server = await serve([agent], options)
  const run = await start(server.client)
  const first = await call()
  first.say('One ')
  await until(() => textOf(run.events))
  return { agent, server, client: server.client, run, first, call }
}

describe.each(databases)('on %s', (_, database) => {
  test('a run outlives its connection, and any number of clients reattach with no gap or repeat', async () => {
    const { client, run, first } = await handRun({ open: database() })
    const { runId } = run
    run.disconnect()
    first.say('two ')
    const readers = [0, 1, 2].map((after) => watch(client.followRun({ runId, after })))
    await until(() => readers.every(({ events }) => textOf(events)))
    first.say('three')
    first.finish()
    for (const [after, { done }] of readers.entries()) {
      const events = await done
      expect([textOf(events), seqsOf(events)]).toEqual(['One two three', countTo(4 - after, after + 1)])
      expect(seqsOf(await collect(client.followRun({ runId, after })))).toEqual(seqsOf(events))
    }
    expect(await collect(client.followRun({ runId, after: 4 }))).toEqual([])
  })

  test('another server follows a run and cancels it', async () => {
    const open = database()
    const { agent, run, first } = await handRun({ open })
    const { client } = await serve([agent], { open })
    const reader = watch(client.followRun({ runId: run.runId }))
    await until(() => textOf(reader.events) === 'One ')
    expect(await client.cancelRun({ runId: run.runId })).toMatchObject({
      status: 'cancelled',
      output: 'One ',
    })
    await until(() => first.signal.aborted)
    for (const events of [await reader.done, await run.done])
      expect([textOf(events), events.at(-1).status]).toEqual(['One ', 'cancelled'])
  })

  test('a shutdown interrupts what has not finished, and a resume asks the model again', async () => {
    const open = database()
    const { agent, server, run, call } = await handRun({ open })
    await server.close()
    const { client } = await serve([agent], { open })
    expect(await client.getRun(run)).toMatchObject({ status: 'interrupted', output: 'One ' })
    const resumes = await Promise.allSettled([1, 2].map(() => client.resumeRun({ runId: run.runId })))
    expect(resumes.map(({ reason }) => reason?.code).sort()).toEqual(['conflict', undefined])
    const second = await call(1)
    expect(second.prompt.map(({ role }) => role)).toEqual(['user'])
    second.say('Whole')
    second.finish()
    expect((await reaches(client, run.runId, 'completed')).output).toBe('Whole')
  })
})

test('the client reconnects by itself in mid-answer', async () => {
  const { server, run, first } = await handRun()
  server.app.server.closeAllConnections()
  first.say('two ')
  await until(() => textOf(run.events) === 'One two ')
  first.say('three')
  first.finish()
  expect([textOf(await run.done), seqsOf(run.events)]).toEqual(['One two three', countTo(4)])
})

test('a reader that stalls catches up without holding the run back', async () => {
  const text = countTo(30_000).map((n) => `${n} `)
  const { runtime, client } = await serve([builder({ text }).build()])
  const feed = await runtime.api.runAgent({ agentId, message: 'Go', stream: true })
  await reaches(client, feed.runId, 'completed')
  const events = (await collect(feed.batches)).flat()
  expect(events.length).toBeLessThan(10_000)
  expect([textOf(events), seqsOf(events)]).toEqual([text.join(''), countTo(4)])
})

test('a quiet stream has heartbeats', async () => {
  const { server, run } = await handRun({ plugin: { heartbeatMs: 20 } })
  const response = await fetch(`${server.baseUrl}/runs/${run.runId}/events`)
  let text = ''
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk
    if (text.includes('heartbeat')) break
  }
  expect(text).toContain('{"type":"heartbeat"}\n')
})

test('cancel reaches the model, and keeps the partial text', async () => {
  const { client, run, first } = await handRun()
  expect((await client.getTrace({ traceId: run.runId })).observations).toMatchObject([
    { kind: 'generation', status: 'running' },
  ])
  expect(await client.cancelRun({ runId: run.runId })).toMatchObject({ status: 'cancelled', output: 'One ' })
  expect([first.signal.aborted, textOf(await run.done)]).toEqual([true, 'One '])
  await expect(client.cancelRun({ runId: run.runId })).rejects.toMatchObject({ code: 'conflict' })
  await expect(client.resumeRun({ runId: run.runId })).rejects.toMatchObject({ code: 'conflict' })
})

test('cancel reaches a sub-agent’s tool that never returns, and keeps the usage', async () => {
  const slow = spyTool('slow', { execute: never })
  const child = builder(calling({ name: 'slow' }), 'child')
    .tool(slow)
    .build()
  const { client } = await serve([
    builder(calling({ name: 'child', args: { prompt: 'Go' } }))
      .tool(child.asTool())
      .build(),
  ])
  const { runId, sessionId } = await start(client)
  const [, { signal }] = await until(() => slow.spy.mock.calls[0])
  expect((await client.cancelRun({ runId })).usage.totalTokens).toBeGreaterThan(0)
  expect(signal.aborted).toBe(true)
  expect((await client.listRuns({ parentId: runId })).runs).toMatchObject([{ status: 'cancelled' }])
  expect((await client.runAgent({ agentId, sessionId, message: 'hello' })).output).toBe('Hi')
})

test.each(['resume', 'a new message'])(
  'a tool that a shutdown cut off is not run again by %s',
  async (next) => {
    const open = sqlite()
    const [slow, later] = [spyTool('slow', { execute: never }), spyTool('later')]
    const agent = builder(calling({ name: 'slow' }, { name: 'later' }))
      .tools([slow, later])
      .build()
    const first = await serve([agent], { open })
    const { runId, sessionId } = await start(first.client)
    await until(() => slow.spy.mock.calls.length)
    await first.close()

    const { client } = await serve([agent], { open })
    if (next === 'resume') {
      expect((await collect(client.resumeRun({ runId, stream: true }))).at(-1).output).toMatch(
        /interrupted.*outcome unknown.*\|later ran/,
      )
    } else {
      expect((await client.runAgent({ agentId, sessionId, message: 'hello' })).output).toBe('Hi')
      await expect(client.resumeRun({ runId })).rejects.toMatchObject({ code: 'conflict' })
    }
    expect(slow.spy).toHaveBeenCalledTimes(1)
  },
)

test('a shutdown lets a run finish within the drain time', async () => {
  const { server, run, first } = await handRun({ drainMs: 20_000 })
  const closing = server.runtime.close()
  await expect
    .poll(() => server.client.runAgent({ agentId, message: 'More', stream: true }).catch(({ code }) => code))
    .toBe('conflict')
  first.finish()
  await closing
  expect((await run.done).at(-1).type).toBe('final')
})

test('a locked database fails a run clearly, and acknowledges nothing', async () => {
  const open = sqlite()
  const { client, run, first } = await handRun({ open })
  const other = new Database(open.options.path)
  other.exec('begin immediate')
  first.finish()
  const refused = expect(client.runAgent({ agentId, message: 'More' })).rejects.toThrow(/locked/)
  expect((await run.done).at(-1)).toMatchObject({
    type: 'error',
    error: { message: expect.stringMatching(/locked/) },
  })
  await refused
  other.close()
  expect((await reaches(client, run.runId, 'failed')).error.message).toMatch(/locked/)
  expect((await client.listRuns()).runs).toHaveLength(1)
})
