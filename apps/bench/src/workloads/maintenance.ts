import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AgentBuilder } from '@greenroom/agent-core'
import { Studio } from '@greenroom/studio'
import { createSqliteStores } from '@greenroom/studio-stores'
import { copyDatabase, type DatabaseLocation, openPruner } from '@greenroom/studio-stores/maintenance'
import pg from 'pg'
import { Http } from '../http.ts'
import { model } from '../model.ts'
import { load, timeMs } from '../sampling.ts'
import { INSTRUCTIONS } from '../script.ts'
import type { System } from '../systems/system.ts'
import type { Measure, Workload } from '../workload.ts'

export const maintenance: Workload = {
  summary: '`db copy` and `db prune` on 100,000 chat runs, each in a session of its own',
  async run({ greenroom, quick }) {
    const size = quick ? 5000 : 100_000
    const connectionString = process.env.BENCH_POSTGRES_URL
    const folder = await mkdtemp(join(tmpdir(), 'greenroom-bench-'))
    const path = join(folder, 'studio.db')
    const measures: Measure[] = []
    let fillMs = 0
    const time = async (what: string, task: () => Promise<unknown>) => {
      const name = `${size.toLocaleString('en')} runs, ${what}, s`
      measures.push({
        name,
        figures: { Greenroom: (await timeMs(task)) / 1000, 'making them': fillMs / 1000 },
      })
    }
    try {
      fillMs = await timeMs(() => fill(path, greenroom, size))
      if (connectionString) {
        const target = { connectionString, schema: `bench_${randomUUID().slice(-12)}` }
        const admin = new pg.Pool({ connectionString, idleTimeoutMillis: 1 })
        try {
          await time('copy', () => copyDatabase({ path, ...target }))
          await time('prune on PostgreSQL', () => pruneAll(target, size))
        } finally {
          await admin.query(`drop schema if exists ${target.schema} cascade`).finally(() => admin.end())
        }
      } else console.error('Copy is left out: set BENCH_POSTGRES_URL to a database that it may write to.')
      await time('prune on SQLite', () => pruneAll({ path }, size))
      return measures
    } finally {
      await rm(folder, { recursive: true })
    }
  },
}

async function fill(path: string, system: System, size: number): Promise<void> {
  const agent = new AgentBuilder('bench', model).instructions(INSTRUCTIONS).build()
  const studio = await new Studio([agent], { stores: createSqliteStores({ path }) }).start({
    port: 0,
    log: false,
  })
  const http = new Http(studio.url)
  let seed = 0
  await load(
    64,
    (started) => started < size,
    async () => {
      const prompt = JSON.stringify({ deltas: 20, seed: seed++ })
      await system.run(http, { sessionId: await system.createSession(http), prompt, onDelta() {} })
    },
  )
  // A search first brings the index up to date.
  await http.json('/runs?q=deltas')
  await http.close()
  await studio.close()
}

async function pruneAll(location: DatabaseLocation, size: number): Promise<void> {
  const pruner = await openPruner(location)
  try {
    const now = Date.now()
    const counts = [await pruner.plan(now), await pruner.prune(now)]
    if (counts.some(({ runs }) => runs !== size))
      throw new Error(`Of ${size} runs: ${JSON.stringify(counts)}`)
    await pruner.reclaim({ force: true })
  } finally {
    await pruner.close()
  }
}
