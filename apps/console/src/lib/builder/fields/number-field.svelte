<script lang="ts">
import type { Path } from '../edit/settings-editor.svelte.ts'
import { numberText, readNumber } from './numbers.ts'
import TextField from './text-field.svelte'

interface Props {
  label: string
  path: Path
  /** `NaN` while the box holds no number. */
  value: number
  typed?: string
}

let { label, path, value = $bindable(), typed = $bindable('') }: Props = $props()

function type(text: string) {
  typed = text
  value = readNumber(text)
}
</script>

<TextField {label} {path} bind:value={() => numberText(value, typed), type} />
