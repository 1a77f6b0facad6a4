import type {
  MemoryAppend,
  MemoryContext,
  MemoryConversation,
  MemoryStore,
  Message,
} from '@greenroom/studio-types'
import { clip, DEFAULT_USER_ID, textOf } from '@greenroom/studio-types/views'
import { sql } from 'kysely'
import type { Database } from '../database/database.ts'
import { statement } from '../database/statement.ts'
import type { Transaction } from '../database/transaction.ts'
import { createDirectory } from './directory.ts'
import { keyOf } from './keys.ts'
import type { InspectorTables } from './tables.ts'

const TITLE_LENGTH = 72

/** Creates the conversation or takes the stored one, and locks it either way. */
const openConversation = statement((db, $: { ref: string; data: string }) =>
  db
    .insertInto('memory_conversations')
    .values({ ref: $.ref, filed: 0, data: $.data })
    .onConflict((row) => row.column('ref').doUpdateSet({ filed: 0 }))
    .returning(['n', 'data']),
)

const insertTurn = statement((db, $: InspectorTables['memory_turns']) => {
  const { conversation_n, end_position, run_id, turn, created_at, data } = $
  return db
    .insertInto('memory_turns')
    .values({ conversation_n, end_position, run_id, turn, created_at, data })
    .onConflict((row) => row.doNothing())
})

const updateConversation = statement((db, $: { n: number; data: string }) =>
  db.updateTable('memory_conversations').set({ data: $.data }).where('n', '=', $.n),
)

const selectConversation = statement((db, $: { ref: string }) =>
  db.selectFrom('memory_conversations').select(['n', 'data']).where('ref', '=', $.ref),
)

const selectTurns = statement((db, $: { ref: string; after: number }) =>
  db
    .selectFrom('memory_turns')
    .select(['run_id', 'turn', 'created_at', 'data'])
    .where('conversation_n', '=', sql<number>`(select n from memory_conversations where ref = ${$.ref})`)
    .where('end_position', '>', $.after)
    .orderBy('end_position'),
)

const deleteConversation = statement((db, $: { ref: string }) =>
  db.deleteFrom('memory_conversations').where('ref', '=', $.ref),
)

/** A user who learns another's session id still reads only their own conversation. */
const refOf = ({ sessionId, userId }: MemoryContext): string => keyOf(userId, sessionId)

async function append(tx: Transaction, { context, runId, turn, messages }: MemoryAppend): Promise<void> {
  const { sessionId, userId = DEFAULT_USER_ID, agentId, metadata } = context
  const ref = refOf(context)
  const now = new Date()
  const at = now.toISOString()
  const empty: MemoryConversation = {
    ref,
    sessionId,
    userId,
    agentIds: [],
    createdAt: at,
    updatedAt: at,
    messageCount: 0,
  }
  const [row] = await tx.all(openConversation, { ref, data: JSON.stringify(empty) })
  if (!row) return
  const stored: MemoryConversation = JSON.parse(row.data)
  const prompt = messages.find(({ role }) => role === 'user')
  const conversation: MemoryConversation = {
    ...stored,
    agentIds: [...new Set(stored.agentIds.concat(agentId ?? []))],
    title: stored.title ?? ((prompt && clip(textOf(prompt), TITLE_LENGTH)) || undefined),
    metadata: metadata ?? stored.metadata,
    messageCount: stored.messageCount + messages.length,
    updatedAt: at,
  }
  const isNew = await tx.run(insertTurn, {
    conversation_n: row.n,
    end_position: conversation.messageCount,
    run_id: runId,
    turn,
    created_at: now.getTime(),
    data: JSON.stringify(messages),
  })
  if (isNew) await tx.run(updateConversation, { n: row.n, data: JSON.stringify(conversation) })
}

export function createMemoryStore(db: Database): MemoryStore {
  async function summaryOf(ref: string): Promise<MemoryConversation | undefined> {
    const [row] = await db.all(selectConversation, { ref })
    return row && JSON.parse(row.data)
  }

  return {
    kind: db.dialect.kind,

    async load(context, { last } = {}) {
      const ref = refOf(context)
      const after = last === undefined ? 0 : Math.max(((await summaryOf(ref))?.messageCount ?? 0) - last, 0)
      const turns = await db.all(selectTurns, { ref, after })
      return turns.flatMap(({ data }): Message[] => JSON.parse(data))
    },

    async append(turn) {
      if (turn.messages.length) await db.write((tx) => append(tx, turn))
    },

    async clear(context) {
      await db.write((tx) => tx.run(deleteConversation, { ref: refOf(context) }))
    },

    inspector: {
      ...createDirectory(db, 'memory'),
      async getConversation(ref) {
        const conversation = await summaryOf(ref)
        if (!conversation) return undefined
        const records = (await db.all(selectTurns, { ref, after: 0 })).flatMap(
          ({ run_id: runId, turn, created_at, data }) => {
            const messages: Message[] = JSON.parse(data)
            return messages.map((message) => ({
              runId,
              turn,
              createdAt: new Date(created_at).toISOString(),
              message,
            }))
          },
        )
        return { conversation, records: records.map((record, position) => ({ position, ...record })) }
      },
    },
  }
}
