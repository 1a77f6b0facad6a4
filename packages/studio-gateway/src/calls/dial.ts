import type { AgentSettings, CallStart, Env, StudioStores } from '@greenroom/studio-types'

/** What the channel knows of a new call. */
export type Dial = Partial<Omit<CallStart, 'started_at' | 'env' | 'today' | 'language'>>

const dateFormats = new Map<string | undefined, Intl.DateTimeFormat>()

export function startOf(dial: Dial, env: Env, { language, timezone: timeZone }: AgentSettings): CallStart {
  // Sweden writes a date as ISO does. With no time zone, it is the server's.
  const format = dateFormats.getOrInsertComputed(timeZone, () => new Intl.DateTimeFormat('sv', { timeZone }))
  const {
    channel = 'web',
    medium = 'text',
    direction = 'inbound',
    from = null,
    to = null,
    caller = null,
  } = dial
  return {
    ...dial,
    channel,
    medium,
    direction,
    from,
    to,
    caller,
    language,
    env,
    today: format.format(),
    started_at: Date.now() / 1000,
  }
}

/** A fork's call has the caller of the one that it left, and what was collected before the run that was forked. */
export async function dialOfFork({ sessions, calls }: StudioStores, sessionId: string): Promise<Dial> {
  const fork = (await sessions.get(sessionId))?.fork
  const dial: Dial = { rehearsal: true }
  for (const { type, data } of fork?.sessionId === undefined ? [] : await calls.entries(fork.sessionId)) {
    if ((type === 'turn.user' || type === 'turn.agent') && data.run === fork?.runId) break
    if (type === 'state.changed') dial.state = data.state
    if (type === 'call.started') {
      const { channel, medium, from, to, caller, metadata } = data
      Object.assign(dial, { channel, medium, from, to, caller, metadata })
    }
  }
  return dial
}
