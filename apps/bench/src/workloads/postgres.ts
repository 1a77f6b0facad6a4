import { randomUUID } from 'node:crypto'
import pg from 'pg'
import { floor } from '../systems/greenroom.ts'
import type { System } from '../systems/system.ts'
import { measureThroughput } from '../throughput.ts'
import type { Context, Measure, Workload } from '../workload.ts'
import { paced } from './paced.ts'

/** By system, a table that has a row for each run. The system has the table's schema to itself. */
const RUN_TABLES: Record<string, string> = { Greenroom: 'greenroom.runs', Mastra: 'public.mastra_threads' }

export const postgres: Workload = {
  summary: 'chat and paced on PostgreSQL, where Greenroom and Mastra share a new database',
  async run(context) {
    const server = process.env.BENCH_POSTGRES_URL
    if (!server) {
      console.error('It is left out. Set BENCH_POSTGRES_URL to a server on which it may create a database.')
      return []
    }
    const chat = await withDatabase(server, (database) => measureChat(database, context))
    // Streams that last are the ones that save their text as they go.
    const delays = await withDatabase(server, (database) =>
      paced.run({ ...context, greenroom: on(database, context.greenroom) }),
    )
    return [
      ...chat,
      ...delays.map(({ name, figures }) => ({ name: name.replace(',', ' on PostgreSQL,'), figures })),
    ]
  },
}

async function measureChat(database: string, context: Context): Promise<Measure[]> {
  const systems = context.systems.flatMap((system) => (system === floor ? [] : on(database, system)))
  const { runsPerSecond, cpuMsPerRun } = await measureThroughput({ ...context, systems }, { deltas: 200 }, 16)
  const sizes = await Promise.all(
    systems.map(async ({ name }) => [name, await kilobytesPerRun(database, name)]),
  )
  return [
    { name: 'chat on PostgreSQL, runs/s', figures: runsPerSecond, goals: { Mastra: { atLeast: 10 } } },
    { name: 'chat on PostgreSQL, server CPU ms a run', figures: cpuMsPerRun },
    { name: 'chat on PostgreSQL, kB stored a run', figures: Object.fromEntries(sizes) },
  ]
}

async function withDatabase<Result>(
  server: string,
  use: (database: string) => Promise<Result>,
): Promise<Result> {
  const name = `bench_${randomUUID().replaceAll('-', '')}`
  await query(server, `create database ${name}`)
  try {
    return await use(Object.assign(new URL(server), { pathname: name }).href)
  } finally {
    await query(server, `drop database ${name} with (force)`)
  }
}

function on(database: string, system: System): System {
  return {
    ...system,
    launch() {
      const launch = system.launch()
      return { ...launch, env: { ...launch.env, BENCH_DATABASE: database } }
    },
  }
}

async function kilobytesPerRun(database: string, system: string): Promise<number> {
  const table = RUN_TABLES[system]
  const [row] = await query<{ size: number }>(
    database,
    `select sum(pg_total_relation_size(relid))::float8 / 1000 / (select count(*) from ${table}) as size
     from pg_stat_user_tables where schemaname = split_part('${table}', '.', 1)`,
  )
  return Number(row?.size)
}

async function query<Row extends object>(connectionString: string, text: string): Promise<Row[]> {
  const client = new pg.Client(connectionString)
  await client.connect()
  return (await client.query<Row>(text).finally(() => client.end())).rows
}
