import type { Http } from '../http.ts'
import { inRounds, load, timeMs } from '../sampling.ts'
import { type Server, withServers } from '../systems/server.ts'
import type { Measure, Workload } from '../workload.ts'

const SMALL = 1000
const PAGE = 50
const RARE = 'zanzibar'
const LISTS = ['sessions', 'runs', 'traces'] as const

type List = (typeof LISTS)[number]
type Page = Partial<Record<List, unknown[]>> & { nextCursor?: string }

/** Each gives the query of a full page, or of the one row that it finds. */
const views: Record<
  string,
  (http: Http, list: List, size: number) => Promise<[query: string, rows: number]>
> = {
  'first page': async () => ['', PAGE],
  'last page': async (http, list, size) => [`cursor=${await lastCursor(http, list, size)}`, PAGE],
  // A prompt is its script as JSON, so each has this word.
  'search for a common word': async () => ['q=deltas', PAGE],
  'search for a rare word': async () => [`q=${RARE}`, 1],
}

export const lists: Workload = {
  summary:
    'The first and last page of sessions, runs and traces, and searches, with 100,000 stored against 1,000',
  run({ greenroom, quick }) {
    const large = quick ? 5000 : 100_000
    const baseline = `with ${SMALL.toLocaleString('en')}`
    const sizeOf = ({ name }: Server): number => (name === baseline ? SMALL : large)

    return withServers([greenroom, { ...greenroom, name: baseline }], async (servers) => {
      for (const server of servers) await fill(server, sizeOf(server))
      const measures: Measure[] = []
      for (const list of LISTS) {
        for (const [view, locate] of Object.entries(views)) {
          const readers = []
          for (const server of servers) {
            const [query, rows] = await locate(server.http, list, sizeOf(server))
            readers.push({ name: server.name, read: () => readPage(server.http, list, query, rows) })
          }
          const medians = await inRounds(readers, quick ? 15 : 101, async ({ read }) => ({
            ms: await timeMs(read),
          }))
          const name = `${large.toLocaleString('en')} ${list}, ${view}, ms`
          measures.push({ name, figures: medians('ms'), goals: { [baseline]: { atMost: 2 } } })
        }
      }
      return measures
    })
  },
}

async function fill(server: Server, size: number): Promise<void> {
  await server.run({ deltas: 20, label: RARE })
  await load(
    64,
    (started) => started < size - 1,
    () => server.run({ deltas: 20 }),
  )
  await server.checkStored()
}

async function readPage(http: Http, list: List, query: string, rows: number): Promise<Page> {
  const page = await http.json<Page>(`/${list}?limit=${PAGE}&${query}`)
  if (page[list]?.length !== rows)
    throw new Error(`/${list}?${query} has ${page[list]?.length} rows, not ${rows}.`)
  return page
}

async function lastCursor(http: Http, list: List, size: number): Promise<string> {
  let cursor = ''
  for (let seen = PAGE; seen < size; seen += PAGE) {
    const { nextCursor } = await readPage(http, list, `cursor=${cursor}`, PAGE)
    if (!nextCursor) throw new Error(`/${list} ends after ${seen} of ${size} rows.`)
    cursor = encodeURIComponent(nextCursor)
  }
  return cursor
}
