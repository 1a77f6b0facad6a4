import { inRounds, load, timeMs } from '../sampling.ts'
import { type Server, withServers } from '../systems/server.ts'
import type { System } from '../systems/system.ts'
import type { Measure, Workload } from '../workload.ts'

const SMALL = 1000
const SESSIONS_PER_USER = 5
const MEMORY = '/memory/sources/agent-memory-1'

interface View {
  path: string | ((size: number) => string)
  body?: object
  /** A figure in the answer, and what it must be. */
  check: [field: string, expected: (size: number) => number]
}

const all = (size: number): number => size
const users = (size: number): number => size / SESSIONS_PER_USER

const views: Record<string, View> = {
  status: { path: '/status', check: ['counts.sessions', all] },
  overview: { path: '/status/overview?range=24h', check: ['totals.runs', all] },
  'agent runtime': { path: '/agents/bench/runtime', check: ['dynamicContextCount', () => 1] },
  'knowledge with evidence': { path: '/knowledge', check: ['evidence.length', () => 50] },
  'last knowledge items': {
    path: (size) => `/knowledge/items?agentId=bench&sourceId=dynamic-context-0&cursor=${size - 50}`,
    check: ['totalCount', all],
  },
  'knowledge search': {
    path: '/knowledge/search',
    body: { agentId: 'bench', query: 'Where is sku77?' },
    check: ['items.length', () => 1],
  },
  'memory users': { path: `${MEMORY}/users`, check: ['total', users] },
  'memory conversations': { path: `${MEMORY}/conversations`, check: ['total', all] },
  "one user's memory": {
    path: `${MEMORY}/conversations?userId=user-7`,
    check: ['total', () => SESSIONS_PER_USER],
  },
  'session users': { path: '/memory/users', check: ['total', users] },
  'session conversations': { path: '/memory/conversations?agentId=bench', check: ['total', all] },
}

/** An agent with memory and an index of `size` documents, whose sessions are shared out among users. */
function inspected(greenroom: System, name: string, size: number): System {
  let sessions = 0
  return {
    ...greenroom,
    name,
    launch: () => ({
      script: new URL('../servers/inspected.mjs', import.meta.url),
      env: { DOCUMENTS: String(size) },
    }),
    async createSession(http) {
      const metadata = { userId: `user-${sessions++ % users(size)}` }
      return (await http.json<{ id: string }>('/sessions', { agentId: 'bench', metadata })).id
    },
  }
}

export const inspectors: Workload = {
  summary:
    'Status, overview, knowledge and memory, with 100,000 runs, conversations and documents against 1,000',
  run({ greenroom, quick }) {
    const large = quick ? 5000 : 100_000
    const baseline = `with ${SMALL.toLocaleString('en')}`
    const sizeOf = ({ name }: Server): number => (name === baseline ? SMALL : large)

    return withServers(
      [inspected(greenroom, greenroom.name, large), inspected(greenroom, baseline, SMALL)],
      async (servers) => {
        for (const server of servers)
          await load(
            64,
            (started) => started < sizeOf(server),
            () => server.run({ deltas: 5, label: 'sku77' }),
          )
        // The first readers after the fill finish the search index and the rollups, which must not run beside the measures.
        for (const server of servers) {
          await server.http.json('/runs?q=sku77')
          for (const view of Object.values(views)) await read(server, view, sizeOf(server))
        }
        const measures: Measure[] = []
        for (const [label, view] of Object.entries(views)) {
          const medians = await inRounds(servers, quick ? 15 : 101, async (server) => ({
            ms: await timeMs(() => read(server, view, sizeOf(server))),
          }))
          measures.push({
            name: `${large.toLocaleString('en')} stored, ${label}, ms`,
            figures: medians('ms'),
            goals: { [baseline]: { atMost: 2 } },
          })
        }
        return measures
      },
    )
  },
}

async function read(
  { http }: Server,
  { path, body, check: [field, expected] }: View,
  size: number,
): Promise<void> {
  const address = typeof path === 'string' ? path : path(size)
  const found = field
    .split('.')
    .reduce<unknown>((value, key) => Reflect.get(Object(value), key), await http.json(address, body))
  if (found !== expected(size)) throw new Error(`${field} of ${address} is ${found}, not ${expected(size)}.`)
}
