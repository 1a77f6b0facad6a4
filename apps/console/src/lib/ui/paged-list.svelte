<script lang="ts" generics="T extends { id: string }">
import type { Snippet } from 'svelte'
import type { Paged } from '#lib/data/paged.svelte.ts'
import List, { type Column } from './list.svelte'
import Loaded from './loaded.svelte'

/** A `List` that loads as it is scrolled, with its loading, failed and empty states. */
interface Props {
  list: Paged<T>
  label: string
  columns: Column[]
  href?: (item: T) => string
  row: Snippet<[item: T]>
  actions?: Snippet<[item: T]>
  empty: Snippet
}

let { list, empty, ...rest }: Props = $props()
</script>

<Loaded resource={list}>
  {#if list.items.length > 0}
    <List {...rest} items={list.items} key={({ id }) => id} onend={list.more} />
  {:else}
    {@render empty()}
  {/if}
</Loaded>
