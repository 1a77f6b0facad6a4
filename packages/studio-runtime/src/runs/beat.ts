const BEAT_MS = 25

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
