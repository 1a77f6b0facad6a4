<script lang="ts">
import Plus from '@lucide/svelte/icons/plus'
import X from '@lucide/svelte/icons/x'
import { preview } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'
import Select from '#lib/ui/select.svelte'
import { type Draft, emptyDraft, isTouched } from './draft.ts'
import FieldInput from './field-input.svelte'
import type { Field } from './fields.ts'

/** `name` is the field's path, and its accessible name. */
let { field, draft = $bindable(), name }: { field: Field; draft: Draft; name: string } = $props()

const label = $derived(name || 'Input')
const fallback = $derived(field.default === undefined ? '' : `Default: ${preview(field.default)}`)

function setText(text: string) {
  draft.text = text
}
</script>

{#if field.kind === 'object'}
  <div class={['stack', { nested: name }]}>
    {#each field.properties as property, index (property.name)}
      {const path = $derived(name ? `${name}.${property.name}` : property.name)}
      {#if draft.parts?.[index]}
        <div class="property stack">
          <div class="row">
            <span class="mono strong">{property.name}</span>
            <span class="grow faint small">{property.required ? '' : 'optional'}</span>
            {#if !property.required && isTouched(property.field, draft.parts[index])}
              <button
                type="button"
                class="faint small"
                aria-label="Unset {path}"
                onclick={() => draft.parts?.splice(index, 1, emptyDraft(property.field))}
              >
                Unset
              </button>
            {/if}
          </div>
          <FieldInput field={property.field} bind:draft={draft.parts[index]} name={path} />
          {#if property.field.description}
            <p class="faint small prewrap">{property.field.description}</p>
          {/if}
        </div>
      {/if}
    {:else}
      <p class="faint">No fields to fill in.</p>
    {/each}
  </div>
{:else if field.kind === 'list'}
  {const item = $derived(field.item)}
  <div class="stack tight">
    {#each draft.parts ?? [] as part, index (part)}
      <div class="item row">
        <div class="grow stack">
          {#if draft.parts?.[index]}
            <FieldInput field={item} bind:draft={draft.parts[index]} name="{name}[{index}]" />
          {/if}
        </div>
        <Button
          variant="ghost"
          icon={X}
          label="Remove {name}[{index}]"
          onclick={() => draft.parts?.splice(index, 1)}
        />
      </div>
    {/each}
    <div class="row">
      <Button
        size="sm"
        icon={Plus}
        aria-label="Add to {label}"
        onclick={() => (draft.parts = [...(draft.parts ?? []), emptyDraft(item)])}
        >Add</Button
      >
      <span class="faint small">{draft.parts ? (draft.parts.length ? '' : 'An empty list') : fallback}</span>
    </div>
  </div>
{:else if field.kind === 'choice'}
  <Select
    {label}
    value={draft.text ?? ''}
    onchange={setText}
    options={[
      { value: '', label: fallback || 'Not set' },
      ...[...new Map(field.choices.map((choice) => [JSON.stringify(choice), preview(choice) || '""']))].map(
        ([value, label]) => ({ value, label }),
      ),
    ]}
  />
{:else if field.kind === 'number'}
  <input
    aria-label={label}
    inputmode="decimal"
    placeholder={fallback || (field.integer ? 'Whole number' : 'Number')}
    value={draft.text ?? ''}
    oninput={(event) => setText(event.currentTarget.value)}
  >
{:else}
  {const json = $derived(field.kind === 'json')}
  <textarea
    aria-label={label}
    class={{ mono: json, json }}
    rows={json ? 4 : 1}
    spellcheck={!json}
    placeholder={json ? fallback || 'JSON' : draft.text === '' ? 'An empty text' : fallback}
    value={draft.text ?? ''}
    oninput={(event) => setText(event.currentTarget.value)}
  ></textarea>
{/if}

<style>
.property {
  gap: 4px;
}
.nested {
  padding-left: 12px;
  border-left: 2px solid var(--border);
}
.item {
  align-items: start;
}
.json {
  min-height: 72px;
  padding-block: 6px;
}
</style>
