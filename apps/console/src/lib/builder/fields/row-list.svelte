<script lang="ts" generics="T extends object">
import Plus from '@lucide/svelte/icons/plus'
import X from '@lucide/svelte/icons/x'
import { type Snippet, tick } from 'svelte'
import Button from '#lib/ui/button.svelte'
import type { Path } from '../edit/settings-editor.svelte.ts'
import Problems from './problems.svelte'

interface Props {
  title: string
  hint: string
  /** What one row is called. */
  noun: string
  items: T[]
  path: Path
  blank: () => T
  /** The fields of a row. They sit side by side where there is room, and one with the class `whole` takes a line. */
  row: Snippet<[item: T, path: Path]>
  /** More buttons, beside Add. */
  actions?: Snippet
}

let { title, hint, noun, items = $bindable(), path, blank, row, actions }: Props = $props()

let section: HTMLElement | undefined = $state()

async function add() {
  items.push(blank())
  await tick()
  section?.querySelector<HTMLElement>('fieldset:last-of-type input')?.focus()
}
</script>

<section class="stack tight" aria-label={title} bind:this={section}>
  <h3>{title}</h3>
  <p class="faint small">{hint}</p>
  {#each items as item, index (item)}
    <fieldset aria-label="{noun} {index + 1}">
      <div class="stack tight grow">
        <div class="fields">{@render row(item, [...path, index])}</div>
        <Problems path={[...path, index]} />
      </div>
      <Button
        variant="ghost"
        size="sm"
        icon={X}
        label="Remove this {noun}"
        onclick={() => items.splice(index, 1)}
      />
    </fieldset>
  {/each}
  <Problems {path} />
  <div class="row wrap">
    <Button size="sm" icon={Plus} onclick={add}>Add a {noun}</Button>
    {@render actions?.()}
  </div>
</section>

<style>
fieldset {
  display: flex;
  gap: 6px;
  min-width: 0;
  margin: 0;
  padding: 10px 6px 12px 12px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--bg-subtle);
}
.fields {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 12px;
}
.fields > :global(*) {
  flex: 1 1 170px;
}
.fields > :global(.whole) {
  flex-basis: 100%;
}
</style>
