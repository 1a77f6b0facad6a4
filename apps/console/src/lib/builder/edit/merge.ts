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
 * the same value, mine stays. Items that share a name cannot be paired, so each side's version of them is kept.
 */
export function merge<T>(base: T, mine: T, theirs: T): T
export function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(base, mine)) return theirs
  if (isSame(base, theirs)) return mine
  const sides = [base, mine, theirs]
  const [old, ours, other] = sides.every(Array.isArray) ? itemsOf(sides) : sides.map(fieldsOf)
  if (!old || !ours || !other) return mine
  const keys = [...new Set([...ours.keys(), ...other.keys()])]
  const parts = keys
    .map((key) => [key, merge(old.get(key), ours.get(key), other.get(key))] as const)
    .filter(([, part]) => part !== undefined)
  return Array.isArray(mine) ? parts.map(([, part]) => part) : Object.fromEntries(parts)
}

type Parts = Map<string, unknown>

function fieldsOf(value: unknown): Parts | undefined {
  // A greeting is one of two keys, so an object of one key is a single value.
  return isRecord(value) && Object.keys(value).length > 1 ? new Map(Object.entries(value)) : undefined
}

const nameOf = (item: unknown): unknown => (isRecord(item) ? (item.name ?? item.word) : item)

/** Keys each item by its name, or by all that it holds if any of the lists has that name twice. */
function itemsOf(lists: unknown[][]): Parts[] {
  const repeated = new Set(
    lists.flatMap((list) => list.map(nameOf).filter((name, index, names) => names.indexOf(name) < index)),
  )
  const all = lists.flat()
  return lists.map((list) => {
    const parts: Parts = new Map()
    for (const item of list) {
      const name = nameOf(item)
      let key = repeated.has(name) ? `like ${all.findIndex((other) => isSame(other, item))}` : `named ${name}`
      while (parts.has(key)) key += ' again'
      parts.set(key, item)
    }
    return parts
  })
}
