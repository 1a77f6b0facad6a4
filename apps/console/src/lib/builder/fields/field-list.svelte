<script lang="ts">
import type { DefinitionField } from '@greenroom/studio-types'
import Checkbox from '#lib/ui/checkbox.svelte'
import Field from '#lib/ui/field.svelte'
import Select from '#lib/ui/select.svelte'
import type { Path } from '../edit/settings-editor.svelte.ts'
import { asName, blankField, TYPE_NAMES } from './field-types.ts'
import Problems from './problems.svelte'
import RowList from './row-list.svelte'
import TextField from './text-field.svelte'
import WordsField from './words-field.svelte'

/** The parameters of a tool, or the fields to collect. */
let {
  fields = $bindable(),
  ...list
}: { fields: DefinitionField[]; path: Path; title: string; hint: string; noun: string } = $props()

type Kind = DefinitionField['type'] | 'choice'

const KINDS = (['string', 'choice', 'number', 'integer', 'boolean'] as const).map((value) => ({
  value,
  label: value === 'choice' ? 'One of a list' : TYPE_NAMES[value],
}))

function setKind(field: DefinitionField, kind: Kind) {
  field.type = kind === 'choice' ? 'string' : kind
  field.enum = kind === 'choice' ? [] : null
}
</script>

<RowList {...list} bind:items={fields} blank={blankField}>
  {#snippet row(field, at)}
    <TextField
      label="Name"
      mono
      placeholder="full_name"
      path={[...at, 'name']}
      bind:value={() => field.name, (text) => (field.name = asName(text))}
    />
    <Field label="Kind">
      <Select
        label="Kind"
        options={KINDS}
        bind:value={() => (field.enum ? 'choice' : field.type), (kind) => setKind(field, kind)}
      />
    </Field>
    <div class="whole stack">
      <Problems path={[...at, 'type']} />
      <TextField
        label="What it is"
        placeholder="The caller's first and last name"
        path={[...at, 'description']}
        bind:value={field.description}
      />
      {#if field.enum}
        <WordsField label="Choices, one to a line" path={[...at, 'enum']} bind:words={field.enum} />
      {/if}
      <Checkbox label="Required" bind:checked={field.required} />
    </div>
  {/snippet}
</RowList>
