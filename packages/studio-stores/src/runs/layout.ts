type Fields = Record<string, unknown>

/** A field's name, with a layout if it holds an object that has one. */
export type Listed = string | [name: string, layout: Layout]

/**
 * Stores an object as a JSON array, since in a small row the names of the fields take more room than their values.
 * The listed fields come first, with null for one that is absent, and then objects with any others.
 */
export class Layout {
  readonly #listed: [name: string, layout?: Layout][]
  readonly #unnamed: Set<string>

  /** No listed field may be null. `leftOut` is what has a column. */
  constructor(listed: Listed[], leftOut: string[] = []) {
    this.#listed = listed.map((field) => (typeof field === 'string' ? [field] : field))
    this.#unnamed = new Set([...this.#listed.map(([name]) => name), ...leftOut])
  }

  pack(value: object): unknown[] {
    const parts = this.#listed.map(([name, layout]) => {
      const field = Reflect.get(value, name)
      return layout && field ? layout.pack(field) : field
    })
    let named: Fields | undefined
    for (const name of Object.keys(value)) {
      const field = this.#unnamed.has(name) ? undefined : Reflect.get(value, name)
      if (field === undefined) continue
      named ??= {}
      named[name] = field
    }
    if (named) parts.push(named)
    return parts
  }

  /** Rows of the first format hold the object itself. */
  unpack<Value extends object>(stored: unknown[] | Value): Value {
    if (!Array.isArray(stored)) return stored
    const value: Fields = {}
    this.#listed.forEach(([name, layout], index) => {
      const field = stored[index]
      if (field !== null) value[name] = layout && Array.isArray(field) ? layout.unpack(field) : field
    })
    return Object.assign(value, ...stored.slice(this.#listed.length))
  }
}
