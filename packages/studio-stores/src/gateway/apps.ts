import { createHash } from 'node:crypto'
import type { AgentRef, ControlReader, ControlWriter, Place, ReleaseRecord } from '@greenroom/studio-types'
import { type QueryCreator, sql } from 'kysely'
import { statement, statements } from '../database/statement.ts'
import type { Tables } from '../database/tables.ts'
import type { Transaction } from '../database/transaction.ts'
import { byName, type Reading } from './reading.ts'
import type { AppState } from './tables.ts'
import { meterApps } from './usage.ts'

const present = (db: QueryCreator<Tables>) => db.selectFrom('apps').where('state', '!=', 'removed')
const inPlace = ($: Place) => sql<boolean>`org = ${$.org} and env = ${$.env}`
const isApp = ($: AgentRef) => sql<boolean>`${inPlace($)} and name = ${$.name}`

const withReleases = (db: QueryCreator<Tables>) =>
  present(db)
    .innerJoin('releases', 'releases.app', 'apps.n')
    .select(['org', 'env', 'name', 'state', 'releases.n', 'releases.data'])

const selectApps = statement((db, $: Place) =>
  present(db).select(['org', 'env', 'name', 'state', 'newest', 'data']).where(inPlace($)),
)

const countApps = statement((db, $: Place) =>
  present(db).select(sql<number>`count(*)`.as('total')).where(inPlace($)),
)

const selectNewest = statements((byPlace: boolean) =>
  statement((db, $: Place) =>
    withReleases(db)
      .select('source')
      .whereRef('releases.n', '=', 'newest')
      .$if(byPlace, (rows) => rows.where(inPlace($))),
  ),
)

const selectRelease = statement((db, $: AgentRef & { release?: number }) =>
  withReleases(db)
    .select('source')
    .where(isApp($))
    .where('releases.n', '=', sql<number>`coalesce(${$.release}, newest)`),
)

const selectReleases = statement((db, $: AgentRef) =>
  withReleases(db).where(isApp($)).orderBy('releases.n', 'desc'),
)

const lockApp = statement((db, $: AgentRef, dialect) =>
  db.selectFrom('apps').select(['n', 'state']).where(isApp($)).modifyEnd(dialect.forUpdate),
)

const insertApp = statement((db, $: AgentRef & { data: string }) =>
  db
    .insertInto('apps')
    .values({
      org: $.org,
      env: $.env,
      name: $.name,
      state: 'stopped',
      newest: 0,
      metered_at: 0,
      data: $.data,
    })
    .onConflict((row) => row.columns(['org', 'env', 'name']).doUpdateSet({ data: $.data })),
)

/** The meter never goes back, so a gateway whose clock is behind cannot count a span again. */
const updateState = statement((db, $: AgentRef & { state: AppState; now: number }) =>
  db
    .updateTable('apps')
    .set({
      state: $.state,
      metered_at: sql`case when metered_at < ${$.now} then ${$.now} else metered_at end`,
    })
    .where(isApp($)),
)

const takeNumber = statement((db, $: AgentRef) =>
  db.updateTable('apps').set({ newest: sql`newest + 1` }).where(isApp($)).returning(['n', 'newest', 'state']),
)

const insertRelease = statement((db, $: Tables['releases']) =>
  db.insertInto('releases').values({ app: $.app, n: $.n, data: $.data, source: $.source }),
)

const deleteReleases = statement((db, $: { app: number }) =>
  db.deleteFrom('releases').where('app', '=', $.app),
)

function toRelease(
  row: AgentRef & { state: AppState; n: number; data: string; source: string },
): ReleaseRecord {
  const { org, env, name, state, n: release } = row
  const { author, note, at } = JSON.parse(row.data)
  const definition = JSON.parse(row.source)
  return { org, env, name, release, stopped: state === 'stopped', definition, author, note, at }
}

export function appReader(db: Reading): Omit<ControlReader, 'record' | 'records'> {
  return {
    apps: async (place) =>
      (await db.all(selectApps, place)).sort(byName).map(({ state, newest, data, ...app }) => ({
        ...app,
        release: newest,
        stopped: state === 'stopped',
        ...JSON.parse(data),
      })),
    countApps: async (place) => (await db.all(countApps, place))[0]?.total ?? 0,
    release: async (app, release) => (await db.all(selectRelease, { ...app, release })).map(toRelease)[0],
    async newest(place) {
      const rows = await db.all(selectNewest(place !== undefined), place ?? { org: '', env: 'sandbox' })
      return rows.sort(byName).map(toRelease)
    },
    releases: async (app) =>
      (await db.all(selectReleases, app)).map(({ name, n, data }) => {
        const { at, ...release } = JSON.parse(data)
        return { name, release: n, ...release, created_at: at / 1000 }
      }),
  }
}

export function appWriter(tx: Transaction): Pick<ControlWriter, 'addRelease' | 'setState'> {
  async function lock(app: AgentRef) {
    return (await tx.all(lockApp, app)).find(({ state }) => state !== 'removed')
  }

  return {
    async addRelease(app, { definition, author, note, at }) {
      if (!(await lock(app))) {
        await tx.run(insertApp, { ...app, data: JSON.stringify({ createdBy: author, createdAt: at }) })
        await tx.run(updateState, { ...app, state: 'running', now: at })
      }
      const [row] = await tx.all(takeNumber, app)
      if (!row) throw new Error('The app that was just stored is gone.')
      const source = JSON.stringify(definition)
      const sha256 = createHash('sha256').update(source).digest('hex')
      const data = JSON.stringify({ sha256, bytes: Buffer.byteLength(source), author, note, at })
      const release = { app: row.n, n: row.newest, data, source }
      await tx.run(insertRelease, release)
      return toRelease({ ...app, ...release, state: row.state })
    },

    async setState(app, state, now) {
      const row = await lock(app)
      if (!row) return false
      if (row.state === 'running') await meterApps(tx, [row.n], now)
      await tx.run(updateState, { ...app, state, now })
      if (state === 'removed') await tx.run(deleteReleases, { app: row.n })
      return true
    },
  }
}
