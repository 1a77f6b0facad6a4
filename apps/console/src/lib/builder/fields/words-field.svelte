<script lang="ts">
import { isSame } from '../edit/merge.ts'
import type { Path } from '../edit/settings-editor.svelte.ts'
import TextField from './text-field.svelte'

/** A list of texts, typed one to a line. */
let {
  words = $bindable(),
  ...field
}: { words: string[]; label: string; path: Path; hint?: string; placeholder?: string } = $props()

let typed = $state('')
const split = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)

function type(text: string) {
  typed = text
  words = split(text)
}
</script>

<TextField
  {...field}
  rows={2}
  bind:value={() => (isSame(split(typed), words) ? typed : words.join('\n')), type}
/>
