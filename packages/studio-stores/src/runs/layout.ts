type Fields = Record<string, unknown>

/**
 * Stores an object as a JSON array, since in a small row the names of the fields take more room than their values.
 * The listed fields, which are never null, come first, and then objects with any others.
 */
export class Layout {
  readonly #listed: string[]
  readonly #unnamed: Set<string>

  /** `listed` is part of the stored format, and never changes. `leftOut` is what has a column. */
  constructor(listed: string[], leftOut: string[] = []) {
    this.#listed = listed
    this.#unnamed = new Set([...listed, ...leftOut])
  }

  pack(value: object): unknown[] {
    const parts = this.#listed.map((name) => {
      const field = Reflect.get(value, name)
      return name === 'usage' && field ? USAGE.pack(field) : field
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

  /** Rows from before there were layouts hold the object itself. */
  unpack<Value extends object>(stored: unknown[] | Value): Value {
    if (!Array.isArray(stored)) return stored
    const value: Fields = {}
    this.#listed.forEach((name, index) => {
      const field = stored[index]
      if (field !== null) value[name] = name === 'usage' && Array.isArray(field) ? USAGE.unpack(field) : field
    })
    return Object.assign(value, ...stored.slice(this.#listed.length))
  }
}

const USAGE = new Layout([
  'inputTokens',
  'outputTokens',
  'totalTokens',
  'cachedInputTokens',
  'cacheCreationInputTokens',
])
