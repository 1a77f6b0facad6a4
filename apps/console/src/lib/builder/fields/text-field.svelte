<script lang="ts">
import { tick } from 'svelte'
import type { HTMLInputAttributes } from 'svelte/elements'
import { type Path, useEditor } from '../edit/settings-editor.svelte.ts'
import InsertMenu from './insert-menu.svelte'
import type { Insert } from './inserts.ts'
import Problems from './problems.svelte'

interface Props extends Pick<HTMLInputAttributes, 'placeholder' | 'maxlength' | 'list'> {
  label: string
  value: string
  /** Where the value is in the definition. Its refusals show under the field. */
  path: Path
  hint?: string
  /** Makes it a box of at least this many lines. */
  rows?: number
  mono?: boolean
  inserts?: Insert[]
  /** Offers secrets too. */
  secrets?: boolean
}

let {
  label,
  value = $bindable(),
  path,
  hint,
  rows,
  mono,
  inserts,
  secrets = false,
  ...rest
}: Props = $props()

const id = $props.id()
const editor = useEditor()
const attributes = $derived({
  ...rest,
  id,
  class: { mono },
  spellcheck: !mono,
  autocomplete: 'off' as const,
  'aria-invalid': editor.problems(path).length > 0,
  'aria-describedby': `${id}-problems ${id}-hint`,
})

let control: HTMLInputElement | HTMLTextAreaElement | undefined = $state()
let visited = false

/** At the cursor, or at the end of a field that has not had one. */
async function insert(text: string) {
  const start = (visited ? control?.selectionStart : undefined) ?? value.length
  const end = (visited ? control?.selectionEnd : undefined) ?? value.length
  value = value.slice(0, start) + text + value.slice(end)
  await tick()
  control?.focus()
  control?.setSelectionRange(start + text.length, start + text.length)
}
</script>

<div class="field stack">
  <div class="row">
    <label class="grow strong truncate" for={id}>{label}</label>
    {#if inserts}
      <InsertMenu into={label} {inserts} {secrets} oninsert={insert} />
    {/if}
  </div>
  {#if rows}
    <textarea
      {...attributes}
      {rows}
      style:min-height="calc({rows}lh + 8px)"
      bind:this={control}
      bind:value
      onfocus={() => (visited = true)}
    ></textarea>
  {:else}
    <input {...attributes} bind:this={control} bind:value onfocus={() => (visited = true)}>
  {/if}
  <Problems {path} deep id="{id}-problems" />
  {#if hint}
    <p class="faint small" id="{id}-hint">{hint}</p>
  {/if}
</div>

<style>
.field {
  gap: 6px;
}
[aria-invalid="true"] {
  border-color: var(--danger);
  outline-color: var(--danger);
}
</style>
