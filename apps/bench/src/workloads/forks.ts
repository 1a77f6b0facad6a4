import { randomUUID } from 'node:crypto'
import type { AgentRunStreamEvent, StudioRun } from '@greenroom/studio'
import { createSqliteStores } from '@greenroom/studio-stores'
import { inRounds, timeMs } from '../sampling.ts'
import { expectedText } from '../script.ts'
import { type Server, withServer } from '../systems/server.ts'
import type { System, Turn } from '../systems/system.ts'
import type { Workload } from '../workload.ts'

const SIZES = [
  { name: 'Greenroom', size: 1000 },
  { name: 'at 10 messages', size: 10 },
]

const turnsOf = (length: number): Turn[] =>
  Array.from({ length }, (_, seed) => ({
    role: seed % 2 ? 'assistant' : 'user',
    text: expectedText({ seed, deltas: 40 }),
  }))

export const forks: Workload = {
  summary: 'Forking a session of 1,000 messages, against one of 10',
  async run({ greenroom, quick }) {
    const rounds = quick ? 20 : 200
    const goals = { 'at 10 messages': { atMost: 1.5 } }
    const onDisk = await inRounds(SIZES, 1, ({ size }) => diskSample(greenroom, size, rounds))
    const answered = await withServer(greenroom, async (server) => {
      const sources = []
      for (const { name, size } of SIZES) sources.push({ name, run: await converse(server, size) })
      return inRounds(sources, rounds, async ({ run }) => ({ ms: await timeMs(() => fork(server, run)) }))
    })
    return [
      { name: 'branch made in a store in memory, ms', figures: await storeTimes(rounds), goals },
      { name: 'fork and its run on disk, kB', figures: onDisk('kB'), goals },
      { name: 'fork answered by a model that is sent the whole history, ms', figures: answered('ms') },
    ]
  },
}

/** Gives the run of a new session, which leaves it with this many messages. */
async function converse(server: Server, size: number): Promise<StudioRun> {
  await server.run({ deltas: 20, history: size - 2 }, { earlier: turnsOf(size - 2) })
  const { runs } = await server.http.json<{ runs: StudioRun[] }>('/runs')
  return server.http.json(`/runs/${runs[0]?.id}`)
}

async function fork(server: Server, { id, output }: StudioRun): Promise<void> {
  let isRight = false
  await server.http.lines(`/runs/${id}/fork`, { stream: true }, (line) => {
    const event: AgentRunStreamEvent = JSON.parse(line)
    if (event.type === 'final') isRight = event.output === output
  })
  if (!isRight) throw new Error('A fork gave a wrong answer, or none.')
}

async function diskSample(system: System, size: number, count: number): Promise<{ kB: number }> {
  const bytesWith = (forkCount: number): Promise<number> =>
    withServer(system, async (server) => {
      const run = await converse(server, size)
      for (let made = 0; made < forkCount; made++) await fork(server, run)
      return server.stop()
    })
  return { kB: ((await bytesWith(count)) - (await bytesWith(0))) / count / 1000 }
}

/** The branch alone. Its run then reads the history, as every run does. */
async function storeTimes(rounds: number): Promise<Record<string, number>> {
  const stores = createSqliteStores({ path: ':memory:' })
  const usage = {
    inputTokens: 0,
    outputTokens: 0,
    totalTokens: 0,
    cachedInputTokens: 0,
    cacheCreationInputTokens: 0,
  }
  for (const { name: id, size } of SIZES) {
    const history = turnsOf(size).map(({ role, text }) => ({
      role,
      content: [{ type: 'text' as const, text }],
    }))
    await stores.runs.write({
      run: {
        id,
        kind: 'agent',
        targetId: 'bench',
        status: 'completed',
        usage,
        spanCount: 0,
        lastSeq: 0,
        startedAt: 0,
      },
      fence: 0,
      events: [],
      create: { lease: { owner: 'bench', until: 0 }, history },
    })
  }
  const medians = await inRounds(SIZES, rounds, async ({ name: threadId, size: end }) => ({
    ms: await timeMs(() =>
      stores.sessions.create({
        id: randomUUID(),
        agentId: 'bench',
        createdAt: 0,
        inherits: { threadId, end },
      }),
    ),
  }))
  await stores.close()
  return medians('ms')
}
