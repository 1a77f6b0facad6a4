import { untrack } from 'svelte'
import { onChange } from './changes.ts'

export interface ResourceOptions<T> {
  /** Load again when the server reports a change. A function can stop that once the value is final. */
  live?: boolean | ((value: T) => boolean)
  /** Load again at this interval, in milliseconds, while the tab is visible. A function can pause that. */
  every?: number | ((value: T) => number | undefined)
  /** Go on showing the old value while new inputs load, as a list does under a search box. */
  keep?: boolean
}

/** The least time between two live loads, so that a busy server is not asked once per event. */
const REST_MS = 400

/**
 * A value from the server. Create it while a component initialises. It loads again when any state changes
 * that `load` read before its first `await`, and an answer to older inputs is dropped.
 */
export class Resource<T> {
  value: T | undefined = $state.raw()
  error: unknown = $state.raw()
  loading: boolean = $state(true)

  readonly #load: (signal: AbortSignal) => Promise<T>
  #request = new AbortController()
  #stale = false
  #resting: ReturnType<typeof setTimeout> | undefined
  #destroyed = false

  constructor(load: (signal: AbortSignal) => Promise<T>, { live, every, keep }: ResourceOptions<T> = {}) {
    this.#load = load
    $effect(() => {
      if (!keep) this.value = undefined
      this.error = undefined
      this.#fetch(load)
    })
    $effect(() => {
      const ms = typeof every === 'function' ? this.value !== undefined && every(this.value) : every
      if (!ms) return
      const timer = setInterval(() => document.hidden || this.#invalidate(), ms)
      return () => clearInterval(timer)
    })
    $effect(() => {
      const stopListening = onChange(() => {
        const wanted = typeof live === 'function' ? this.value === undefined || live(this.value) : live
        if (wanted) this.#invalidate()
      })
      return () => {
        this.#destroyed = true
        this.#request.abort()
        stopListening()
        clearTimeout(this.#resting)
      }
    })
  }

  /** Loads now, and shows the present value meanwhile. Never rejects. */
  refresh = async (): Promise<void> => {
    if (!this.#destroyed) await untrack(() => this.#fetch(this.#load))
  }

  async #fetch(load: (signal: AbortSignal) => Promise<T>): Promise<void> {
    this.#request.abort()
    this.#request = new AbortController()
    const { signal } = this.#request
    this.#stale = false
    this.loading = true
    try {
      const value = await load(signal)
      if (signal.aborted) return
      this.value = value
      this.error = undefined
    } catch (error) {
      if (signal.aborted) return
      this.error = error
    }
    this.loading = false
    clearTimeout(this.#resting)
    this.#resting = setTimeout(() => {
      this.#resting = undefined
      if (this.#stale) this.#invalidate()
    }, REST_MS)
  }

  #invalidate(): void {
    this.#stale = true
    if (!this.loading && !this.#resting) this.refresh()
  }
}
