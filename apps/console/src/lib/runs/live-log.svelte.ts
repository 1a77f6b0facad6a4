import type { AgentRunStreamEvent } from '@greenroom/studio-types'
import { getAbortSignal } from 'svelte'
import { api } from '#lib/api.ts'
import { announceChange } from '#lib/data/changes.ts'
import { isVisible } from '#lib/data/visible.ts'

const REDRAW_MS = 50

/** Feeds a log with the events of a run. Create it while a component initialises. */
export class LiveLog<Log extends { apply(event: AgentRunStreamEvent): void }> {
  /** A fresh object whenever the log has changed, at most every `REDRAW_MS`. */
  current: { log: Log }
  error: unknown = $state.raw()
  readonly #log: Log
  #seq = 0
  #redraw: ReturnType<typeof setTimeout> | undefined

  /** A stream ends with its run, so `phase` must change when a run that had ended goes on. */
  constructor(runId: string, log: Log, phase: () => unknown) {
    this.#log = log
    this.current = $state.raw({ log })
    $effect(() => {
      phase()
      if (!isVisible()) return
      const signal = getAbortSignal()
      this.error = undefined
      this.#follow(runId, signal).catch((error) => {
        if (!signal.aborted) this.error = error
      })
    })
  }

  async #follow(runId: string, signal: AbortSignal): Promise<void> {
    for await (const event of await api.followRun({ runId, after: this.#seq }, { signal })) {
      if (signal.aborted) return
      if ('seq' in event) this.#seq = event.seq ?? this.#seq
      this.#log.apply(event)
      this.#redraw ??= setTimeout(() => this.#draw(), REDRAW_MS)
    }
  }

  #draw(): void {
    this.#redraw = undefined
    this.current = { log: this.#log }
    announceChange()
  }
}
