<script lang="ts">
import type { DefinitionTool } from '@greenroom/studio-types'
import Field from '#lib/ui/field.svelte'
import Select from '#lib/ui/select.svelte'
import type { Path } from '../edit/settings-editor.svelte.ts'
import { TYPE_NAMES } from './field-types.ts'
import { VARIABLES } from './inserts.ts'
import NumberField from './number-field.svelte'
import { numberText, readNumber } from './numbers.ts'
import TextField from './text-field.svelte'

let { value = $bindable(), path }: { value: DefinitionTool['fixed'][number]['value']; path: Path } = $props()

const KINDS = (['string', 'number', 'boolean'] as const).map((kind) => ({
  value: kind,
  label: TYPE_NAMES[kind],
}))
const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
]

/** What the number's box was last given. It is carried across a change of kind, digit for digit. */
let typed = $state('')

// A stored draft has `null` for a box that holds no number.
const kind = $derived(value === null ? 'number' : typeof value)

function convert(to: string) {
  typed = typeof value === 'string' || typeof value === 'boolean' ? String(value) : numberText(value, typed)
  if (to === 'string') value = typed
  else value = to === 'number' ? readNumber(typed) : typed !== 'false'
}
</script>

<Field label="Kind"><Select label="Kind" options={KINDS} bind:value={() => kind, convert} /></Field>
{#if typeof value === 'string'}
  <TextField label="Value" inserts={VARIABLES} {path} bind:value />
{:else if typeof value === 'boolean'}
  <Field label="Value">
    <Select
      label="Value"
      options={YES_OR_NO}
      bind:value={() => String(value), (text) => (value = text === 'true')}
    />
  </Field>
{:else}
  <NumberField label="Value" {path} bind:value bind:typed />
{/if}
