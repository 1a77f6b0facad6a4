// In each case a decision that gets in first wins, so each gives what the store ends up with.
import { abandon, type Pause, type PauseStore } from '@greenroom/studio-types'

/** Times a pause out, if that is due. */
export async function expirePause(store: PauseStore, id: string): Promise<Pause | undefined> {
  const pause = await store.get(id)
  if (pause?.status !== 'pending' || !pause.expiresAt || Date.parse(pause.expiresAt) > Date.now())
    return pause
  await store.resolve(abandon(pause, 'timed_out'))
  return store.get(id)
}

/** Cancels a pause, if it is still pending. */
export async function withdrawPause(store: PauseStore, id: string): Promise<Pause | undefined> {
  const pause = await store.get(id)
  if (pause?.status !== 'pending') return pause
  await store.resolve(abandon(pause, 'cancelled'))
  return store.get(id)
}

/** Cancels a run's pending pauses, and gives all of its pauses. */
export async function withdrawPauses(store: PauseStore, runId: string): Promise<(Pause | undefined)[]> {
  const pauses: Pause[] = []
  let cursor: string | undefined
  do {
    const page = await store.list({ runId, cursor, limit: 1000 })
    pauses.push(...page.items)
    cursor = page.nextCursor
  } while (cursor)
  return Promise.all(
    pauses.map((pause) => (pause.status === 'pending' ? withdrawPause(store, pause.id) : pause)),
  )
}
