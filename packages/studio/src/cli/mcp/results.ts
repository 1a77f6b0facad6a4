import type { CallToolResult } from '@modelcontextprotocol/server'

/** About 6,000 tokens. An assistant pays for every character on each later turn. */
export const MAX_CHARACTERS = 24_000

export function result(value: object): CallToolResult {
  return { content: [{ type: 'text', text: clip(value, MAX_CHARACTERS) ?? '' }] }
}

/** A value as text, with a mark where it was cut. */
export function clip(value: unknown, length: number): string | undefined {
  const text = typeof value === 'string' ? value : JSON.stringify(value)
  if (text === undefined || text.length <= length) return text
  return `${text.slice(0, length)}… [${text.length - length} more characters]`
}

/** The first items, as many as fit in `characters`. There is always one, so that paging goes forward. */
export function fitting<Item>(items: Item[], characters: number = MAX_CHARACTERS / 2): Item[] {
  let room = characters
  const end = items.findIndex((item) => {
    room -= JSON.stringify(item).length + 1
    return room < 0
  })
  return end < 0 ? items : items.slice(0, Math.max(end, 1))
}
