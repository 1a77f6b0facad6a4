import {
  type AgentRunStreamEvent,
  closingMessage,
  type JournalEvent,
  type Message,
  RunView,
  reduceTranscript,
  type SessionRecord,
  type StudioSession,
  type StudioSessionLogEntry,
  type StudioSessionSummary,
  type StudioStores,
  sessionCreatedLog,
  transcriptOfMessages,
} from '@greenroom/studio-types'

export function summarise({
  logCount,
  createdAt,
  updatedAt,
  cost,
  ...session
}: SessionRecord): StudioSessionSummary {
  return {
    ...session,
    cost: session.totalTokens ? cost : undefined,
    createdAt: new Date(createdAt).toISOString(),
    updatedAt: new Date(updatedAt).toISOString(),
  }
}

function replay(journal: JournalEvent[]): AgentRunStreamEvent[] {
  const view = new RunView(journal[0]?.runId ?? '')
  return journal.flatMap((event) => view.apply(event, true))
}

const promptPosition = ([start]: JournalEvent[]): number | undefined => start?.position

/** The runs that wrote a fork's messages before `end`, as far back as their sessions still exist. */
async function inheritedJournals(
  stores: StudioStores,
  { fork }: SessionRecord,
  end: number,
): Promise<JournalEvent[][]> {
  const parent = fork?.sessionId && end > 0 ? await stores.sessions.get(fork.sessionId) : undefined
  if (!parent) return []
  const journals = (await stores.sessions.journals(parent.id)).filter(
    (journal) => (promptPosition(journal) ?? end) < end,
  )
  return [...(await inheritedJournals(stores, parent, promptPosition(journals[0] ?? []) ?? end)), ...journals]
}

export async function readSession(stores: StudioStores, session: SessionRecord): Promise<StudioSession> {
  const own = await stores.sessions.journals(session.id)
  const ownStart = own.map(promptPosition).find((position) => position !== undefined) ?? session.messageCount
  const journals = [...(await inheritedJournals(stores, session, ownStart)), ...own]
  const written = journals.flatMap((journal) =>
    journal.filter(({ runId, position }) => runId === journal[0]?.runId && position !== undefined),
  )
  // A request may have started the session with messages that belong to no run, and a fork's runs may be gone.
  const given = await stores.runs.messages(session.id, written[0]?.position ?? session.messageCount)
  const transcript = transcriptOfMessages(given)
  for (const journal of journals) {
    for (const event of replay(journal)) reduceTranscript(transcript, event)
    const answer = closingMessage(transcript)
    if (answer?.traceId) answer.durationMs = (journal.at(-1)?.at ?? 0) - (journal[0]?.at ?? 0)
  }
  const messages: Message[] = given.concat(
    written.flatMap((event) => ('message' in event && event.message) || []),
  )
  return { ...summarise(session), messages, transcript }
}

/** The logs from sequence `from` up to, and not including, `to`. */
export async function readLogs(
  stores: StudioStores,
  session: SessionRecord,
  from: number,
  to: number,
): Promise<StudioSessionLogEntry[]> {
  const journals = await stores.sessions.journals(session.id, { from, to })
  const logs = journals.flatMap(replay).flatMap((event) => (event.type === 'session_log' ? event.log : []))
  return [sessionCreatedLog(session), ...logs].filter(({ sequence }) => sequence >= from && sequence < to)
}
