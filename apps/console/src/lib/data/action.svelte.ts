import { announceChange } from './changes.ts'

/** Something that the user starts: runs one at a time, keeps its error, and refreshes live data afterwards. */
export class Action<Args extends unknown[] = []> {
  pending: boolean = $state(false)
  error: unknown = $state.raw()

  readonly #perform: (...args: Args) => unknown

  constructor(perform: (...args: Args) => unknown) {
    this.#perform = perform
  }

  run = async (...args: Args): Promise<void> => {
    if (this.pending) return
    this.pending = true
    this.error = undefined
    try {
      await this.#perform(...args)
    } catch (error) {
      this.error = error
    } finally {
      this.pending = false
      announceChange()
    }
  }
}
