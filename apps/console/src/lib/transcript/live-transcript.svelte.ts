import type { AgentRunStreamEvent, StudioRun, StudioTranscriptEntry } from '@greenroom/studio-types'
import { isActive, reduceTranscript } from '@greenroom/studio-types/views'
import { getAbortSignal, untrack } from 'svelte'
import { api } from '../api.ts'
import type { Resource } from '../data/resource.svelte.ts'
import { isVisible } from '../data/visible.ts'

const FRAME_MS = 16

/**
 * The transcript of a session or of one run, kept up with its latest run. It only ever attaches to the server's
 * journal, so a run started here, one started elsewhere and one met after a reload all take the same path.
 */
export class LiveTranscript {
  entries: StudioTranscriptEntry[] = $state([])
  ready: boolean = $state(false)
  error: unknown = $state.raw()

  readonly #runs: Resource<StudioRun[]>
  readonly #loadStored: ((signal: AbortSignal) => Promise<StudioTranscriptEntry[]>) | undefined
  /** How far the entries have got. */
  #shown = { runId: '', seq: 0 }

  /** `runs` is live and newest first. `loadStored` gives the transcript of all of them, if there can be several. */
  constructor(
    runs: Resource<StudioRun[]>,
    loadStored?: (signal: AbortSignal) => Promise<StudioTranscriptEntry[]>,
  ) {
    this.#runs = runs
    this.#loadStored = loadStored
    $effect(() => {
      if (!isVisible()) return
      const signal = getAbortSignal()
      let busy = false
      $effect(() => {
        const list = runs.value
        if (!list || busy) return
        busy = true
        untrack(() => this.#catchUp(list, signal)).then(
          (moved) => {
            busy = false
            this.error = undefined
            if (moved) runs.refresh()
          },
          (error) => {
            busy = false
            if (!signal.aborted) this.error = error
          },
        )
      })
    })
  }

  get runs(): StudioRun[] {
    return this.#runs.value ?? []
  }

  /** Resolves to whether there was anything to catch up with. */
  async #catchUp([run, previous]: StudioRun[], signal: AbortSignal): Promise<boolean> {
    if (!run || (this.#hasAllOf(run) && !isActive(run.status))) {
      this.ready = true
      return false
    }
    const hasEarlierRuns =
      this.ready && (this.#shown.runId === run.id || !previous || this.#hasAllOf(previous))
    if (this.#loadStored && !hasEarlierRuns) {
      this.entries = await this.#loadStored(signal)
      this.ready = true
      this.#shown = { runId: run.id, seq: run.lastSeq }
      if (!isActive(run.status)) return true
    }
    await this.#follow(run, signal)
    return true
  }

  #hasAllOf(run: StudioRun): boolean {
    return this.#shown.runId === run.id && this.#shown.seq >= run.lastSeq
  }

  /** Replays the run over its own entries in one go, so nothing flickers, and then draws once a frame. */
  async #follow(run: StudioRun, signal: AbortSignal): Promise<void> {
    const queue: AgentRunStreamEvent[] = []
    let seq = 0
    let timer: ReturnType<typeof setTimeout> | undefined
    const draw = () => {
      timer = undefined
      for (const event of queue.splice(0)) this.#apply(event)
      this.#shown = { runId: run.id, seq: Math.max(seq, run.lastSeq) }
      this.ready = true
    }
    try {
      for await (const event of await api.followRun({ runId: run.id }, { signal })) {
        queue.push(event)
        if ('seq' in event) seq = event.seq ?? seq
        if (seq >= run.lastSeq) timer ??= setTimeout(draw, FRAME_MS)
      }
    } finally {
      clearTimeout(timer)
    }
    draw()
  }

  #apply(event: AgentRunStreamEvent): void {
    if (event.type === 'run_start') {
      const first = this.entries.findIndex((entry) => entry.runId === event.runId)
      if (first >= 0) this.entries.splice(first)
    }
    reduceTranscript(this.entries, event)
  }
}
