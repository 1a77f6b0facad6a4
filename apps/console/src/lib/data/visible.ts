import { on } from 'svelte/events'
import { createSubscriber } from 'svelte/reactivity'

const subscribe = createSubscriber((update) => on(document, 'visibilitychange', update))

/**
 * Whether the tab is in view. A browser allows six connections to a host across all tabs, so a hidden one
 * gives up its streams and catches up when it returns.
 */
export function isVisible(): boolean {
  subscribe()
  return !document.hidden
}
