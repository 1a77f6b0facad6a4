import type { Page, PageQuery } from '@greenroom/studio-types'

const PAGE_SIZE = 1000

export async function* everyItem<Item>(read: (page: PageQuery) => Promise<Page<Item>>): AsyncGenerator<Item> {
  let cursor: string | undefined
  do {
    const page = await read({ limit: PAGE_SIZE, cursor })
    yield* page.items
    cursor = page.nextCursor
  } while (cursor !== undefined)
}

export async function allItems<Item>(read: (page: PageQuery) => Promise<Page<Item>>): Promise<Item[]> {
  const items: Item[] = []
  for await (const item of everyItem(read)) items.push(item)
  return items
}
