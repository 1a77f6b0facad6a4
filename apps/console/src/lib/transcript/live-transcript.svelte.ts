import type { AgentRunStreamEvent, StudioRun, StudioTranscriptEntry } from '@greenroom/studio-types'
import { isActive, reduceTranscript } from '@greenroom/studio-types/views'
import { getAbortSignal, untrack } from 'svelte'
import { api } from '../api.ts'
import type { Resource } from '../data/resource.svelte.ts'
import { isVisible } from '../data/visible.ts'

const FRAME_MS = 16

type LoadStored = (latest: StudioRun, signal: AbortSignal) => Promise<StudioTranscriptEntry[]>

/**
 * The transcript of a session or of one run, kept up with its latest run. It only ever attaches to the server's
 * journal, so a run started here, one started elsewhere and one met after a reload all take the same path.
 */
export class LiveTranscript {
  entries: StudioTranscriptEntry[] = $state([])
  ready: boolean = $state(false)

  #error: unknown = $state.raw()
  readonly #runs: Resource<StudioRun[]>
  readonly #loadStored: LoadStored | undefined
  /** How far the entries have got. */
  #shown = { runId: '', seq: 0 }
  /** Where the entries of the latest run start. */
  #first = 0

  /** `runs` is live and newest first. `loadStored` gives the transcript of all of them, if there can be several. */
  constructor(runs: Resource<StudioRun[]>, loadStored?: LoadStored) {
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
            this.#error = undefined
            if (moved) runs.refresh()
          },
          (error) => {
            busy = false
            if (!signal.aborted) this.#error = error
          },
        )
      })
    })
  }

  get error(): unknown {
    return this.#error ?? this.#runs.error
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
      const stored = await this.#loadStored(run, signal)
      const first = stored.findIndex(({ runId }) => runId === run.id)
      this.#first = first < 0 ? stored.length : first
      this.entries = stored
      this.ready = true
      this.#shown = { runId: run.id, seq: run.lastSeq }
      if (!isActive(run.status)) return true
    } else if (this.#shown.runId !== run.id) this.#first = this.entries.length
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
      const events = queue.splice(0)
      if (events.some(({ type }) => type === 'run_start')) this.#replay(events)
      else for (const event of events) reduceTranscript(this.entries, event)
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

  /** Works on a plain list, which is many times quicker to search than a reactive one. */
  #replay(events: AgentRunStreamEvent[]): void {
    const own: StudioTranscriptEntry[] = []
    for (const event of events) reduceTranscript(own, event)
    this.entries.splice(this.#first)
    for (const entry of own) this.entries.push({ ...entry, entryId: this.#first + entry.entryId })
  }
}
