import { attempt, KeptText } from './kept-text.ts'
import { isSame, merge } from './merge.ts'

export interface Versioned<T> {
  version: number
  value: T
}

/** Edits to a saved value, kept in the browser until they are saved or discarded. Create it while a component initialises. */
export class Draft<T extends object> {
  value: T
  /** What the edits were made to. */
  base: Versioned<T>
  /** What someone else has saved since. */
  newer: Versioned<T> | undefined = $state.raw()
  /** Set when the browser refuses to store the edits. */
  unkept = $state(false)
  readonly dirty: boolean

  constructor(key: string, saved: Versioned<T>) {
    const stored = new KeptText(key)
    const kept: { base: Versioned<T>; value: T } | undefined = attempt(() => JSON.parse(stored.text ?? ''))
    this.base = $state.raw(kept?.base ?? saved)
    this.value = $state(structuredClone(kept?.value ?? saved.value))
    this.dirty = $derived(!isSame(this.value, this.base.value))
    if (!isSame(this.base, saved)) this.#meet(saved)

    $effect(() => {
      const text = this.dirty ? JSON.stringify({ base: this.base, value: this.value }) : undefined
      this.unkept = !stored.write(text) && this.dirty
    })
  }

  /** Takes in what the server has. Edits are never replaced by it. */
  see(saved: Versioned<T>): void {
    if (saved.version > (this.newer ?? this.base).version) this.#meet(saved)
  }

  /** Sends the edits, if there are any. What is typed while they are on their way stays. */
  async save(send: (value: T, version: number) => Promise<Versioned<T>>): Promise<void> {
    if (!this.dirty) return
    const sent: T = JSON.parse(JSON.stringify(this.value))
    const saved = await send(sent, this.base.version)
    this.#move(saved, merge(sent, JSON.parse(JSON.stringify(this.value)), saved.value))
  }

  /** The edits, laid over what is newest. */
  get combined(): T {
    return merge(this.base.value, JSON.parse(JSON.stringify(this.value)), this.newest.value)
  }

  get newest(): Versioned<T> {
    return this.newer ?? this.base
  }

  combine(): void {
    this.#move(this.newest, this.combined)
  }

  discard(): void {
    this.#move(this.newest, this.newest.value)
  }

  #meet(saved: Versioned<T>): void {
    this.newer = saved
    if (!this.dirty || isSame(this.value, saved.value)) this.discard()
  }

  #move(base: Versioned<T>, value: T): void {
    this.base = base
    this.newer = undefined
    if (!isSame(this.value, value)) this.value = structuredClone(value)
  }
}
