<script lang="ts">
import type { DefinitionCollect } from '@greenroom/studio-types'
import { DEFAULT_CLOSING } from '@greenroom/studio-types/views'
import Checkbox from '#lib/ui/checkbox.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import FieldList from '../fields/field-list.svelte'
import { blankField } from '../fields/field-types.ts'
import HeaderList from '../fields/header-list.svelte'
import { VARIABLES } from '../fields/inserts.ts'
import Problems from '../fields/problems.svelte'
import TextField from '../fields/text-field.svelte'

const builder = useBuilder()
const definition = $derived(builder.definition.value)
const collect = $derived(definition.collect)

/** What comes back when collecting is switched on. */
let last: DefinitionCollect = structuredClone(builder.definition.base.value.collect) ?? {
  fields: [blankField()],
  end_when_done: true,
  closing: DEFAULT_CLOSING,
  send_to: null,
  headers: [],
}

function toggle(on: boolean) {
  last = collect ?? last
  definition.collect = on ? last : null
}
</script>

<Checkbox
  label="Collect details from the caller"
  hint="The agent asks for each in the course of the conversation. You find the answers in Calls."
  bind:checked={() => collect !== null, toggle}
/>
<Problems path={['collect']} />

{#if collect}
  <FieldList
    title="Details"
    hint="A name, a date, the reason for the call."
    noun="detail"
    path={['collect', 'fields']}
    bind:fields={collect.fields}
  />
  <div class="stack">
    <TextField
      label="Once it has them all"
      hint="An instruction to the agent. It is not said word for word."
      rows={2}
      inserts={VARIABLES}
      path={['collect', 'closing']}
      bind:value={collect.closing}
    />
    <Checkbox label="Let the agent hang up when it is done" bind:checked={collect.end_when_done} />
  </div>
  <TextField
    label="Send the results to"
    hint="Optional. When a call ends, the details and the transcript are posted to this address."
    placeholder="https://example.com/calls"
    mono
    path={['collect', 'send_to']}
    bind:value={() => collect.send_to ?? '', (text) => (collect.send_to = text.trim() || null)}
  />
  {#if collect.send_to || collect.headers.length > 0}
    <HeaderList path={['collect', 'headers']} bind:headers={collect.headers} />
  {/if}
{/if}
