const MIN_DELAY_MS = 400
const MAX_DELAY_MS = 1000
const DELAY_PER_RUN_MS = 5
/** Readers in other processes get their text from the drafts. */
const WATCHED_DELAY_MS = 100
const BEAT_MS = 25

/** How long a run's new text may go unsaved. A busy process waits longer, so that tokens do not queue behind drafts. */
export function draftDelay(liveRuns: number, isWatched: boolean): number {
  if (isWatched) return WATCHED_DELAY_MS
  return Math.min(Math.max(liveRuns * DELAY_PER_RUN_MS, MIN_DELAY_MS), MAX_DELAY_MS)
}

let next: Promise<void> | undefined

/** Drafts are put off until this resolves, so that those of many runs share a commit. */
export function nextBeat(): Promise<void> {
  next ??= new Promise((resolve) => {
    setTimeout(() => {
      next = undefined
      resolve()
    }, BEAT_MS)
  })
  return next
}
