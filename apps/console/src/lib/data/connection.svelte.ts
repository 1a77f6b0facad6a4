import { getAbortSignal } from 'svelte'
import { api } from '../api.ts'
import { announceChange } from './changes.ts'
import { isVisible } from './visible.ts'

const RETRY_MS = 1000

/** The one stream of server events that keeps every page live. */
export class Connection {
  /** Why the stream is down, while it is. */
  error: unknown = $state.raw()

  /** `onconfig` is called when the config has changed, and after a gap, in which it may have. */
  constructor(onconfig: () => void) {
    let attempts = 0
    const listen = async (signal: AbortSignal) => {
      while (!signal.aborted) {
        try {
          const returning = attempts++ > 0
          const events = await api.observe({}, { signal })
          this.error = undefined
          if (returning) onconfig()
          announceChange()
          for await (const { type } of events) {
            if (type === 'config') onconfig()
            else if (type !== 'heartbeat') announceChange()
          }
        } catch (error) {
          if (!signal.aborted) this.error = error
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      }
    }
    $effect(() => {
      if (isVisible()) listen(getAbortSignal())
    })
  }
}
