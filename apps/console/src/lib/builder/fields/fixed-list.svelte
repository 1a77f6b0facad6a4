<script lang="ts">
import type { DefinitionTool } from '@greenroom/studio-types'
import type { Path } from '../edit/settings-editor.svelte.ts'
import FixedValue from './fixed-value.svelte'
import RowList from './row-list.svelte'
import TextField from './text-field.svelte'

let { fixed = $bindable(), path }: { fixed: DefinitionTool['fixed']; path: Path } = $props()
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
    <FixedValue path={[...at, 'value']} bind:value={item.value} />
  {/snippet}
</RowList>
