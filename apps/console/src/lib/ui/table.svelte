<script lang="ts" generics="T">
import type { Snippet } from 'svelte'

/** A short table among other sections. A long one that fills its page is a `List`. */
interface Props {
  label: string
  items: readonly T[]
  key: (item: T) => string | number
  /** A leading `~` marks a column that narrow screens leave out; its cells take the class `wide-only`. */
  columns: string[]
  /** The `td`s of an item. */
  row: Snippet<[item: T]>
  actions?: Snippet<[item: T]>
  /** What to say in place of no rows. */
  empty: string
}

let { label, items, key, columns, row, actions, empty }: Props = $props()
</script>

<div class="card scroll">
  {#if items.length === 0}
    <p class="pad faint">{empty}</p>
  {:else}
    <table aria-label={label}>
      <thead>
        <tr>
          {#each columns as column (column)}
            <th class={{ 'wide-only': column.startsWith('~') }}>{column.replace('~', '')}</th>
          {/each}
          {#if actions}
            <th aria-label="Actions"></th>
          {/if}
        </tr>
      </thead>
      <tbody>
        {#each items as item (key(item))}
          <tr>
            {@render row(item)}
            {#if actions}
              <td><div class="actions row">{@render actions(item)}</div></td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>

<style>
.card {
  flex: none;
}
.actions {
  --gap: 4px;
  justify-content: end;
}
tbody tr:last-child :global(td) {
  border-bottom: 0;
}
</style>
