const listeners = new Set<() => void>()

/** Says that something on the server has changed. Whatever is `live` loads again. */
export function announceChange(): void {
  for (const listener of listeners) listener()
}

export function onChange(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
