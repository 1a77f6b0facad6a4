import type { TypedContextStore } from '../authoring/context.ts'
import { encodeShared } from './quota.ts'

export interface InMemoryContextStoreOptions {
  /** Named in errors. */
  stepName?: string
}

export class InMemoryContextStore<Shared extends object = Record<string, unknown>>
  implements TypedContextStore<Shared>
{
  #values: Partial<Shared>
  readonly #stepName: string

  /** `initial` is not checked, so that a step can still replace the value that breaks the quota. */
  constructor(initial: Partial<Shared> = {}, options: InMemoryContextStoreOptions = {}) {
    this.#values = { ...initial }
    this.#stepName = options.stepName || '(unknown step)'
  }

  get<Key extends keyof Shared & string>(key: Key): Shared[Key] | undefined {
    return this.has(key) ? this.#values[key] : undefined
  }

  set<Key extends keyof Shared & string>(key: Key, value: Shared[Key]): void {
    const candidate = { ...this.#values, [key]: value }
    if (value === undefined) delete candidate[key]
    encodeShared(candidate, { stepName: this.#stepName, phase: 'ctx_shared_set' })
    this.#values = candidate
  }

  has(key: keyof Shared & string): boolean {
    return Object.hasOwn(this.#values, key)
  }

  snapshot(): Partial<Shared> {
    return { ...this.#values }
  }
}
