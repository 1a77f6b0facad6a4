import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createStudioClient, isStudioError } from '@greenroom/studio-client'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { collect, countTo, databases, scratchFolder, seqsOf, until } from '../harness.ts'

const kills = Number(process.env.CRASH_KILLS ?? 20)
const seed = Number(process.env.CRASH_SEED ?? 1)
const agentId = 'agent'
const PROMPTS = ['chat', 'tool', 'gated', 'question', 'nested']

async function startServer(settings) {
  const child = fork(new URL('server.mjs', import.meta.url), [JSON.stringify(settings)], {
    execArgv: [],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const [port] = await Promise.race([once(child, 'message'), once(child, 'exit')])
  expect(child.exitCode).toBeNull()
  const kill = () => child.kill('SIGKILL') && once(child, 'exit')
  return { kill, client: createStudioClient({ baseUrl: `http://127.0.0.1:${port}`, reconnectForMs: 0 }) }
}

async function everyPage(list, key) {
  const items = []
  let cursor
  do {
    const page = await list({ cursor, limit: 100 })
    items.push(...page[key])
    cursor = page.nextCursor
  } while (cursor)
  return items
}

/** Keeps what the server acknowledged, and checks it against a later server. */
class Ledger {
  sessions = new Set()
  runs = new Map()
  decisions = new Map()

  async converse(client, prompt) {
    const { id: sessionId } = await client.createSession({ agentId })
    this.sessions.add(sessionId)
    const stream = await client.runAgent({ agentId, sessionId, message: prompt, stream: true })
    const seen = []
    this.runs.set(stream.runId, seen)
    for await (const event of stream) {
      if (event.seq) seen.push(event)
      if (event.status === 'paused' && event.type === 'run_status') return
    }
  }

  /** Every pending pause must take its decision. */
  async settlePauses(client, pick) {
    const [{ approvals }, { questions }] = await Promise.all([
      client.listApprovals({ status: 'pending' }),
      client.listQuestions({ status: 'pending' }),
    ])
    await Promise.all([
      ...approvals.map(async ({ id }) =>
        this.decisions.set(
          id,
          (await client.decideApproval({ approvalId: id, approved: pick(4) > 0 })).status,
        ),
      ),
      ...questions.map(async ({ id }) =>
        this.decisions.set(
          id,
          (
            await client.answerQuestion({
              questionId: id,
              answers: [{ questionId: 'question_1', answer: 'This' }],
            })
          ).status,
        ),
      ),
    ])
    return approvals.length + questions.length
  }

  async check(client) {
    for (const [runId, seen] of this.runs) {
      const { lastSeq } = await client.getRun({ runId })
      expect(lastSeq).toBeGreaterThanOrEqual(seen.at(-1)?.seq ?? 1)
    }
    const pauses = [
      ...(await everyPage(client.listApprovals, 'approvals')),
      ...(await everyPage(client.listQuestions, 'questions')),
    ]
    expect(Object.fromEntries(pauses.map(({ id, status }) => [id, status]))).toMatchObject(
      Object.fromEntries(this.decisions),
    )
    expect((await everyPage(client.listSessions, 'sessions')).map(({ id }) => id)).toEqual(
      expect.arrayContaining([...this.sessions]),
    )
  }

  /** Brings every run to an end, resuming some and leaving others, and then uses every session again. */
  async finish(client, pick) {
    const resumed = new Set()
    const unfinished = async () => {
      await this.settlePauses(client, pick)
      for (const { id } of await everyPage(
        (page) => client.listRuns({ ...page, status: 'interrupted' }),
        'runs',
      )) {
        // An earlier round has sent later messages to the sessions of the runs that it left.
        if (!this.runs.has(id)) continue
        if (!resumed.has(id) && pick(2)) await client.resumeRun({ runId: id })
        resumed.add(id)
      }
      return (await everyPage(client.listRuns, 'runs')).filter(
        ({ status }) => status === 'running' || status === 'paused',
      )
    }
    await expect.poll(unfinished, { timeout: 60_000, interval: 200 }).toEqual([])
    expect((await client.listRuns({ status: 'failed' })).runs).toEqual([])
    for (const [runId, seen] of this.runs) {
      const events = (await collect(client.followRun({ runId }))).filter(({ seq }) => seq)
      expect(seqsOf(events)).toEqual(countTo(events.length))
      expect(events.slice(0, seen.length)).toEqual(seen)
    }
    await Promise.all(
      [...this.sessions].map(async (sessionId) =>
        expect((await client.runAgent({ agentId, sessionId, message: 'chat' })).output).toBe(
          'a b c d e f g h',
        ),
      ),
    )
    return resumed.size
  }
}

/** Waiting for leases to end is slow, so that is done once in so many kills. */
const KILLS_PER_ROUND = 10

test.each(databases)(
  `survives ${kills} kills under load on %s`,
  { timeout: 60_000 + kills * 10_000 },
  async (_, database) => {
    const effects = join(scratchFolder(), 'effects')
    writeFileSync(effects, '')
    const settings = { effects, database: database().options }
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10_000 })
    let drawn = 0
    const pick = (below) => numbers[drawn++ % numbers.length] % below

    let ledger = new Ledger()
    let server = await startServer(settings)
    let interrupted = 0
    for (let kill = 1; kill <= kills; kill++) {
      const { client } = server
      let isKilled = false
      const repeat = async (work) => {
        try {
          while (!isKilled) await work()
        } catch (error) {
          if (!isKilled || isStudioError(error)) throw error
        }
      }
      const load = Promise.all([
        ...countTo(4).map(() => repeat(() => ledger.converse(client, PROMPTS[pick(PROMPTS.length)]))),
        repeat(() => ledger.settlePauses(client, pick).then(() => sleep(20))),
      ])
      // Counted in runs, so that a slow machine gets as far as a fast one.
      const killAt = ledger.runs.size + 4 + pick(16)
      await Promise.race([load, until(() => ledger.runs.size >= killAt).then(() => sleep(pick(40)))])
      isKilled = true
      await server.kill()
      await load

      server = await startServer(settings)
      await ledger.check(server.client)
      if (kill % KILLS_PER_ROUND === 0 || kill === kills) {
        interrupted += await ledger.finish(server.client, pick)
        ledger = new Ledger()
      }
    }

    const lines = readFileSync(effects, 'utf8').trim().split('\n')
    expect(new Set(lines).size).toBe(lines.length)
    const approved = (await everyPage(server.client.listApprovals, 'approvals')).filter(
      ({ status }) => status === 'approved',
    )
    const allowed = approved.map(({ runId, childRunId = runId, callId }) => `pay ${childRunId} ${callId}`)
    expect(allowed).toEqual(expect.arrayContaining(lines.filter((line) => line.startsWith('pay'))))
    // The test proves nothing unless kills hit runs, and gated tools ran.
    expect([interrupted > 0, lines.some((line) => line.startsWith('pay'))]).toEqual([true, true])
  },
)
