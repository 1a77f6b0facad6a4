<script lang="ts">
import type { DefinitionHeader } from '@greenroom/studio-types'
import type { Path } from '../edit/settings-editor.svelte.ts'
import { VARIABLES } from './inserts.ts'
import RowList from './row-list.svelte'
import TextField from './text-field.svelte'

let { headers = $bindable(), path }: { headers: DefinitionHeader[]; path: Path } = $props()
</script>

<RowList
  title="Headers"
  hint="Where a password or an API key goes. Insert it as a secret, so that the agent never sees it."
  noun="header"
  bind:items={headers}
  {path}
  blank={() => ({ name: '', value: '' })}
>
  {#snippet row(header, at)}
    <TextField
      label="Name"
      mono
      placeholder="Authorization"
      path={[...at, 'name']}
      bind:value={header.name}
    />
    <TextField
      label="Value"
      mono
      placeholder="Bearer …"
      inserts={VARIABLES}
      secrets
      path={[...at, 'value']}
      bind:value={header.value}
    />
  {/snippet}
</RowList>
