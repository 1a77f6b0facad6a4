import { EventEmitter } from 'node:events'
import type { Notices } from '@greenroom/studio-types'

const CHANNEL = 'runs'

interface Hints {
  /** Someone is waiting for this run to change. */
  watch: [runId: string]
  /** A watched run has more to read. */
  changed: [runId: string]
  /** Asks the run's owner to cancel it. */
  cancel: [runId: string]
  /** Owners with a lower fence have lost the run. */
  taken: [runId: string, fence: number]
  /** The board has a new post. */
  posted: [topic: string]
}

/** The hints between this process and the others. Each only hastens what polling would find. */
export class Peers extends EventEmitter<Hints> {
  /** Whether hints have ever got through to this process. */
  isReachable = false
  readonly #notices: Notices

  constructor(notices: Notices) {
    super()
    this.#notices = notices
  }

  /** Gives a function that ends the listening. */
  listen(): () => void {
    return this.#notices.subscribe(CHANNEL, (payload) => {
      this.isReachable = true
      if (payload !== undefined) Reflect.apply(this.emit, this, JSON.parse(payload))
    })
  }

  tell<Hint extends keyof Hints>(hint: Hint, ...details: Hints[Hint]): void {
    this.#notices.publish(CHANNEL, JSON.stringify([hint, ...details]))
  }
}
