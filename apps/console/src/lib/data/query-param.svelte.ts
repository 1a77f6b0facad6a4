import { goto } from '$app/navigation'
import { page } from '$app/state'

/** A filter, tab or selection that lives in the address. Bind to `value`; the fallback is left out of the URL. */
export class QueryParam {
  readonly #name: string
  readonly #fallback: string
  #value: string

  constructor(name: string, fallback = '') {
    this.#name = name
    this.#fallback = fallback
    this.#value = $derived(page.url.searchParams.get(name) ?? fallback)
  }

  get value(): string {
    return this.#value
  }

  /** The value, or undefined when it is empty: what an optional filter of a request takes. */
  get given(): string | undefined {
    return this.#value || undefined
  }

  set value(value: string) {
    this.#value = value
    const url = nextUrl ?? new URL(page.url.href)
    if (value === this.#fallback) url.searchParams.delete(this.#name)
    else url.searchParams.set(this.#name, value)
    nextUrl = url
    goto(url, { replace: true, reset: false }).finally(() => {
      nextUrl = undefined
    })
  }
}

/** Where a navigation in flight is going, so that two parameters set at once both arrive. */
let nextUrl: URL | undefined
