import { isRecord } from '../../json.ts'

/** Whether two JSON values are the same, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]))
  }
  if (isRecord(a) && isRecord(b)) return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]))
  return a === b
}

/**
 * Lays my changes to `base` over theirs. Objects merge by key and lists by their items' names. Where both changed
 * the same value, mine stays.
 */
export function merge<T>(base: T, mine: T, theirs: T): T
export function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(base, mine)) return theirs
  if (isSame(base, theirs)) return mine
  const [old, ours, other] = [base, mine, theirs].map(partsOf)
  if (!old || !ours || !other) return mine
  const keys = [...new Set([...ours.keys(), ...other.keys()])]
  const parts = keys
    .map((key) => [key, merge(old.get(key), ours.get(key), other.get(key))] as const)
    .filter(([, part]) => part !== undefined)
  return Array.isArray(mine) ? parts.map(([, part]) => part) : Object.fromEntries(parts)
}

function partsOf(value: unknown): Map<unknown, unknown> | undefined {
  // A greeting is one of two keys, so an object of one key is a single value.
  if (isRecord(value)) return Object.keys(value).length > 1 ? new Map(Object.entries(value)) : undefined
  if (!Array.isArray(value)) return undefined
  const byName = new Map(value.map((item) => [isRecord(item) ? (item.name ?? item.word) : item, item]))
  return byName.size === value.length ? byName : undefined
}
