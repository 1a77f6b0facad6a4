import type { StudioPipelineLogEntry } from '@greenroom/studio-types'
import { getAbortSignal } from 'svelte'
import { api } from '$lib/api.ts'
import { announceChange } from '$lib/data/changes.ts'
import { StageLog, type StageRun } from './stage-log.ts'

const REDRAW_MS = 50

/** Follows the stages of a run. Create it while a component initialises. */
export class LiveStages {
  stages: ReadonlyMap<string, StageRun> = $state.raw(new Map())
  lines: StudioPipelineLogEntry[] = $state.raw([])
  traceId: string | undefined = $state()
  error: unknown = $state.raw()
  readonly #log = new StageLog()
  #seq = 0
  #redraw: ReturnType<typeof setTimeout> | undefined

  /** A stream ends with its run, so `phase` must change when a run that had ended goes on. */
  constructor(runId: string, phase: () => unknown) {
    $effect(() => {
      phase()
      const signal = getAbortSignal()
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
    this.stages = new Map(this.#log.stages)
    this.lines = [...this.#log.lines]
    this.traceId = this.#log.traceId
    announceChange()
  }
}
