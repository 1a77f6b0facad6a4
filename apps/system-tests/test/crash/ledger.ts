import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect } from 'vitest'
import { collect, countTo, seqsOf } from '../harness.ts'

const agentId = 'agent'
export const PROMPTS = ['chat', 'tool', 'gated', 'question', 'nested']

/** Gives a function that picks a whole number below its argument. */
export async function seededPicks() {
  const numbers = await fc.sample(fc.noBias(fc.nat()), {
    seed: Number(process.env.CRASH_SEED ?? 1),
    numRuns: 10_000,
  })
  let drawn = 0
  return (below) => numbers[drawn++ % numbers.length] % below
}

export async function everyPage(list, key) {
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
export class Ledger {
  sessions = new Set()
  runs = new Map()
  decisions = []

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
    const answers = [{ questionId: 'question_1', answer: 'This' }]
    const decisions = [
      ...approvals.map(({ id }) => client.decideApproval({ approvalId: id, approved: pick(4) > 0 })),
      ...questions.map(({ id }) => client.answerQuestion({ questionId: id, answers })),
    ]
    await Promise.all(decisions.map(async (decision) => this.decisions.push(await decision)))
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
    const statuses = (list) => Object.fromEntries(list.map(({ id, status }) => [id, status]))
    expect(statuses(pauses)).toMatchObject(statuses(this.decisions))
    expect(Object.keys(statuses(this.decisions)), 'pauses decided').toHaveLength(this.decisions.length)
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

/** No tool call ran twice, and none that needs approval ran without it. */
export async function checkEffects(client, effects) {
  const lines = readFileSync(effects, 'utf8').trim().split('\n')
  expect(new Set(lines).size).toBe(lines.length)
  const allowed = (await everyPage(client.listApprovals, 'approvals'))
    .filter(({ status }) => status === 'approved')
    .map(({ runId, childRunId = runId, callId }) => `pay ${childRunId} ${callId}`)
  const paid = lines.filter((line) => line.startsWith('pay'))
  expect(paid.length).toBeGreaterThan(0)
  expect(allowed).toEqual(expect.arrayContaining(paid))
}
