/**
 * A text in the browser's storage. The tab's own copy comes first, so two tabs do not trade texts on a reload; the
 * shared copy outlives the tab. Either store may be full or forbidden.
 */
export class KeptText {
  /** What this tab last read or wrote. */
  text: string | undefined
  readonly #key: string

  constructor(key: string) {
    this.#key = key
    this.text = attempt(() => sessionStorage.getItem(key) ?? localStorage.getItem(key)) ?? undefined
  }

  /** Gives whether both stores took it. With no text it removes this tab's, and leaves one that another tab wrote. */
  write(text: string | undefined): boolean {
    const taken = [() => sessionStorage, () => localStorage].map((open) =>
      attempt(() => {
        const store = open()
        // First, so that a store which refuses the new text is not left with one that nothing would remove.
        if (store.getItem(this.#key) === this.text) store.removeItem(this.#key)
        if (text) store.setItem(this.#key, text)
        return true
      }),
    )
    this.text = text
    return taken.every(Boolean)
  }
}

export function attempt<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
