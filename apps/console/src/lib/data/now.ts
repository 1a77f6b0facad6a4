import { createSubscriber } from 'svelte/reactivity'

/** Makes a reactive `Date.now()`. Its timer runs only while something on the page reads it. */
export function ticking(everyMs: number): () => number {
  const subscribe = createSubscriber((update) => {
    const timer = setInterval(update, everyMs)
    return () => clearInterval(timer)
  })
  return () => {
    subscribe()
    return Date.now()
  }
}

export const now: () => number = ticking(15_000)
