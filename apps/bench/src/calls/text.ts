import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Entry } from '@greenroom/studio-types'
import { Http } from '../http.ts'
import { inRounds, load } from '../sampling.ts'
import { expectedText, type Script } from '../script.ts'
import type { Context, Measure, Workload } from '../workload.ts'
import { DEFINITION, OPENING_MESSAGES, openLine, studio, withProcess } from './setup.ts'

const TURNS = 4
const HELD = 1000
const PLAIN = 'Plain agent'

function check(script: Script, text: string): void {
  if (text !== expectedText(script)) throw new Error(`A wrong reply to ${JSON.stringify(script)}: ${text}`)
}

const scriptOf = (seed: number, turn: number, opening: number): Script => ({
  deltas: 50,
  seed,
  history: opening + 2 * turn,
})

async function textCall(url: string, seed: number): Promise<void> {
  const line = await openLine<Entry>(`${url}/v1/chat?agent=desk&from=${seed}`)
  await line.exchange(undefined, ({ type }) => type === 'agent.listening')
  for (let turn = 0; turn < TURNS; turn++) {
    const script = scriptOf(seed + turn, turn, OPENING_MESSAGES)
    let text = ''
    await line.exchange({ text: JSON.stringify(script) }, ({ type, data }) => {
      if (type === 'agent.delta') text += data.text
      return type === 'agent.listening'
    })
    check(script, text)
  }
  await line.close()
}

function measureTurns({ greenroom, quick }: Context): Promise<Measure[]> {
  return withProcess(studio(), async ({ process, url, client }) => {
    await client.createHostedAgent({ name: 'desk', definition: DEFINITION })
    const http = new Http(url)
    async function session(seed: number): Promise<void> {
      const sessionId = await greenroom.createSession(http)
      for (let turn = 0; turn < TURNS; turn++) {
        const script = scriptOf(seed + turn, turn, 0)
        const deltas: string[] = []
        await greenroom.run(http, {
          sessionId,
          prompt: JSON.stringify(script),
          onDelta: (delta) => deltas.push(delta),
        })
        check(script, deltas.join(''))
      }
    }
    const subjects = [
      { name: 'Greenroom', converse: (seed: number) => textCall(url, seed) },
      { name: PLAIN, converse: session },
    ]
    let conversations = 0
    const measures: Measure[] = []
    for (const concurrency of [1, 16]) {
      async function sample({ converse }: (typeof subjects)[number]): Promise<{ ms: number; cpuMs: number }> {
        const before = await process.usage()
        const start = performance.now()
        const isDue = (): boolean => performance.now() < start + (quick ? 500 : 2000)
        const turns = TURNS * (await load(concurrency, isDue, () => converse(conversations++)))
        const ms = (performance.now() - start) / turns
        return { ms, cpuMs: ((await process.usage()).cpuMs - before.cpuMs) / turns }
      }
      await inRounds(subjects, 1, sample)
      const medians = await inRounds(subjects, quick ? 1 : 3, sample)
      const goals = { [PLAIN]: { atMost: 2 } }
      measures.push(
        { name: `text turn, ${concurrency} at a time, ms a turn`, figures: medians('ms'), goals },
        {
          name: `text turn, ${concurrency} at a time, server CPU ms a turn`,
          figures: medians('cpuMs'),
          goals,
        },
      )
    }
    const stored = (await client.getStatus()).counts.traces
    if (stored !== conversations * TURNS)
      throw new Error(`${stored} of ${conversations * TURNS} turns were stored.`)
    await http.close()
    return measures
  })
}

async function measureStart({ quick }: Context): Promise<Measure> {
  const folder = await mkdtemp(join(tmpdir(), 'greenroom-bench-'))
  const subjects = [
    { name: 'Greenroom', held: HELD },
    { name: 'One agent', held: 1 },
  ].map((subject) => ({ ...subject, launch: studio({ DATABASE_PATH: join(folder, `${subject.held}.db`) }) }))
  try {
    for (const { launch, held } of subjects) {
      await withProcess(launch, ({ client }) => {
        let made = 0
        const make = (): Promise<unknown> =>
          client.createHostedAgent({ name: `desk-${made++}`, definition: DEFINITION })
        return load(16, (started) => started < held, make)
      })
    }
    const medians = await inRounds(subjects, quick ? 3 : 9, ({ launch, held }) => {
      const start = performance.now()
      return withProcess(launch, async ({ client }) => {
        await client.getAgent({ agentId: `desk-${held - 1}` })
        return { ms: performance.now() - start }
      })
    })
    return {
      name: 'start with 1,000 held agents, ms',
      figures: medians('ms'),
      goals: { 'One agent': { atMost: 2 } },
    }
  } finally {
    await rm(folder, { recursive: true })
  }
}

export const nocode: Workload = {
  summary:
    'Text calls of four turns to a no-code agent, against sessions of a plain one; a start with 1,000 held',
  run: async (context) => [...(await measureTurns(context)), await measureStart(context)],
}
