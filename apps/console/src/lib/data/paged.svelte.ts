import { untrack } from 'svelte'
import { Resource, type ResourceOptions } from './resource.svelte.ts'

export interface Page<T> {
  items: T[]
  nextCursor?: string | undefined
}

type LoadPage<T> = (cursor: string | undefined, signal: AbortSignal) => Promise<Page<T>>

/**
 * A list that pages by cursor. A refresh reads again as many pages as have been shown, so that no row is
 * stale, doubled or missed when new ones push the others down.
 */
export class Paged<T> extends Resource<Page<T>> {
  readonly #loadPage: LoadPage<T>
  readonly #depth: { pages: number }
  #extending = false

  constructor(loadPage: LoadPage<T>, options: ResourceOptions<Page<T>> = {}) {
    const depth = { pages: 1 }
    super(
      async (signal) => {
        // Only a change of inputs is tracked, and a new search starts again at its first page.
        if ($effect.tracking()) depth.pages = 1
        let list = await loadPage(undefined, signal)
        for (let pages = 1; pages < depth.pages && list.nextCursor !== undefined; pages++) {
          list = join(list, await loadPage(list.nextCursor, signal))
        }
        return list
      },
      { keep: true, ...options },
    )
    this.#loadPage = loadPage
    this.#depth = depth
  }

  get items(): T[] {
    return this.value?.items ?? []
  }

  /** Adds the next page, if there is one. */
  more = async (): Promise<void> => {
    const list = untrack(() => this.value)
    if (list?.nextCursor === undefined || this.#extending) return
    this.#extending = true
    try {
      const next = await untrack(() => this.#loadPage(list.nextCursor, new AbortController().signal))
      if (this.value !== list) return
      this.#depth.pages++
      this.value = join(list, next)
    } catch (error) {
      this.error = error
    } finally {
      this.#extending = false
    }
  }
}

function join<T>(list: Page<T>, next: Page<T>): Page<T> {
  return { items: [...list.items, ...next.items], nextCursor: next.nextCursor }
}

/** The pages of a route that answers with a `nextCursor` beside its items. It is live unless told otherwise. */
export function pagesOf<Answer extends { nextCursor?: string }, T>(
  load: (cursor: string | undefined, signal: AbortSignal) => Promise<Answer>,
  itemsOf: (answer: Answer) => T[],
  options: ResourceOptions<Page<T>> = { live: true },
): Paged<T> {
  return new Paged(async (cursor, signal) => {
    const answer = await load(cursor, signal)
    return { items: itemsOf(answer), nextCursor: answer.nextCursor }
  }, options)
}
