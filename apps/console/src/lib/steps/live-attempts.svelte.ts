import { api } from '$lib/api.ts'
import { announceChange } from '$lib/data/changes.ts'
import { AttemptLog } from './attempt-log.ts'

const REDRAW_MS = 50

/** Follows a run's attempts. Create it while a component initialises. */
export class LiveAttempts {
  /** A fresh object whenever the log has changed, at most every `REDRAW_MS`. */
  current: { log: AttemptLog } = $state.raw({ log: new AttemptLog() })
  error: unknown = $state.raw()
  #following: AbortController | undefined
  #seq = 0
  readonly #runId: string

  constructor(runId: string) {
    this.#runId = runId
    $effect(() => () => this.#following?.abort())
  }

  /** Follows until the run ends. Call it again when a run that had ended is resumed. */
  async follow(): Promise<void> {
    this.#following?.abort()
    this.#following = new AbortController()
    const { signal } = this.#following
    const { log } = this.current
    let isRedrawDue = false
    try {
      for await (const event of await api.followRun({ runId: this.#runId, after: this.#seq }, { signal })) {
        if (signal.aborted) return
        if ('seq' in event) this.#seq = event.seq ?? this.#seq
        log.apply(event)
        if (isRedrawDue) continue
        isRedrawDue = true
        setTimeout(() => {
          isRedrawDue = false
          this.current = { log }
          announceChange()
        }, REDRAW_MS)
      }
    } catch (error) {
      if (!signal.aborted) this.error = error
    }
  }
}
