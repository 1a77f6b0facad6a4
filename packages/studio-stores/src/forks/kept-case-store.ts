import type { KeptCaseStore } from '@greenroom/studio-types'
import type { Database } from '../database/database.ts'
import { statement } from '../database/statement.ts'

const putCase = statement((db, $: { agentId: string; id: string; data: string }) =>
  db
    .insertInto('kept_cases')
    .values({ agent_id: $.agentId, id: $.id, data: $.data })
    .onConflict((row) =>
      row.columns(['agent_id', 'id']).doUpdateSet((to) => ({ data: to.ref('excluded.data') })),
    ),
)

const selectCases = statement((db, $: { agentId: string }) =>
  db.selectFrom('kept_cases').select('data').where('agent_id', '=', $.agentId).orderBy('id'),
)

const selectAgents = statement((db) =>
  db.selectFrom('kept_cases').select('agent_id').distinct().orderBy('agent_id'),
)

const deleteCase = statement((db, $: { agentId: string; id: string }) =>
  db.deleteFrom('kept_cases').where('agent_id', '=', $.agentId).where('id', '=', $.id),
)

export function createKeptCaseStore(db: Database): KeptCaseStore {
  return {
    async put(agentId, keptCase) {
      const row = { agentId, id: keptCase.id, data: JSON.stringify(keptCase) }
      await db.write((tx) => tx.run(putCase, row))
    },
    list: async (agentId) => (await db.all(selectCases, { agentId })).map(({ data }) => JSON.parse(data)),
    agentIds: async () => (await db.all(selectAgents, {})).map((row) => row.agent_id),
    delete: async (agentId, id) => (await db.write((tx) => tx.run(deleteCase, { agentId, id }))) > 0,
  }
}
