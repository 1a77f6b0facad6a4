<script lang="ts">
import type { DefinitionTool } from '@greenroom/studio-types'
import Field from '$lib/ui/field.svelte'
import Select from '$lib/ui/select.svelte'
import type { Path } from '../edit/settings-editor.svelte.ts'
import { TYPE_NAMES } from './field-types.ts'
import { VARIABLES } from './inserts.ts'
import Problems from './problems.svelte'
import RowList from './row-list.svelte'
import TextField from './text-field.svelte'

let { fixed = $bindable(), path }: { fixed: DefinitionTool['fixed']; path: Path } = $props()

const KINDS = (['string', 'number', 'boolean'] as const).map((value) => ({ value, label: TYPE_NAMES[value] }))
const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
]

function convert(value: unknown, kind: string) {
  if (kind === 'string') return String(value)
  return kind === 'number' ? Number(value) || 0 : value !== 'false'
}
</script>

<RowList
  title="Fixed values"
  hint="Sent with every request. The agent cannot change them."
  noun="fixed value"
  bind:items={fixed}
  {path}
  blank={() => ({ name: '', value: '' })}
>
  {#snippet row(item, at)}
    <TextField label="Name" mono placeholder="source" path={[...at, 'name']} bind:value={item.name} />
    <Field label="Kind">
      <Select
        label="Kind"
        options={KINDS}
        bind:value={() => typeof item.value, (kind) => (item.value = convert(item.value, kind))}
      />
    </Field>
    {#if typeof item.value === 'string'}
      <TextField label="Value" inserts={VARIABLES} path={[...at, 'value']} bind:value={item.value} />
    {:else}
      <Field label="Value">
        {#if typeof item.value === 'number'}
          <input
            type="number"
            step="any"
            value={item.value}
            oninput={({ currentTarget: { value } }) => (item.value = value ? Number(value) : item.value)}
          >
        {:else}
          <Select
            label="Value"
            options={YES_OR_NO}
            bind:value={() => String(item.value), (text) => (item.value = text === 'true')}
          />
        {/if}
        <Problems path={[...at, 'value']} />
      </Field>
    {/if}
  {/snippet}
</RowList>
