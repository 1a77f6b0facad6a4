import type { StudioStores } from '@greenroom/studio-types'
import type { Dial } from './switchboard.ts'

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
