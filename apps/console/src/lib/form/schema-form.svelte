<script lang="ts">
import type { JsonValue } from '@greenroom/studio-types'
import Braces from '@lucide/svelte/icons/braces'
import type { Snippet } from 'svelte'
import { Action } from '#lib/data/action.svelte.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import { type Draft, fromDraft, toDraft } from './draft.ts'
import FieldInput from './field-input.svelte'
import { type Field, fieldOf } from './fields.ts'

interface Props {
  /** A JSON Schema. With none, any JSON can be entered. */
  schema: unknown
  /** The form starts again when the content of this or of `schema` changes. */
  initial?: unknown
  submitLabel?: string
  /** What it throws is shown in the form. */
  onsubmit: (value: JsonValue) => unknown
  /** More controls, above the buttons. */
  children?: Snippet
  /** More buttons, beside Submit. */
  actions?: Snippet
}

let { schema, initial, submitLabel = 'Run', onsubmit, children, actions }: Props = $props()

// Going through text keeps what has been typed when a live refresh brings an equal schema.
const source = $derived(JSON.stringify({ schema, initial }))
const start: { schema: unknown; initial: unknown } = $derived(JSON.parse(source))
const formField = $derived(fieldOf(start.schema))
let editor = $derived(editAsForm(start.initial) ?? editAsJson(start.initial))

function edit(field: Field, draft: Draft) {
  const state = $state({ field, draft })
  return state
}

function editAsForm(value: unknown) {
  const draft = toDraft(formField, value)
  return draft && edit(formField, draft)
}

function editAsJson(value: unknown) {
  return edit({ kind: 'json' }, { text: JSON.stringify(value, null, 2) })
}

const read = (partial = false) => fromDraft(editor.field, editor.draft, { path: '', required: true, partial })
const submit = new Action(() => onsubmit(read() ?? null))

function switchEditor() {
  try {
    const next = editor.field.kind === 'json' ? editAsForm(read(true)) : editAsJson(read(true))
    if (!next) throw new Error('The form has no place for part of this value, so it stays as JSON.')
    editor = next
    submit.error = undefined
  } catch (error) {
    submit.error = error
  }
}

function onSubmit(event: Event) {
  event.preventDefault()
  submit.run()
}
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form
  class="stack"
  onsubmit={onSubmit}
  onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && onSubmit(event)}
>
  {#key editor}
    <FieldInput field={editor.field} bind:draft={editor.draft} name="" />
  {/key}
  {@render children?.()}
  <ErrorNote error={submit.error} />
  <div class="row wrap">
    <Button type="submit" variant="primary" busy={submit.pending} title="Ctrl+Enter">{submitLabel}</Button>
    {@render actions?.()}
    <span class="grow"></span>
    {#if formField.kind !== 'json'}
      <Button variant="ghost" size="sm" icon={Braces} onclick={switchEditor}>
        {editor.field.kind === 'json' ? 'Edit as form' : 'Edit as JSON'}
      </Button>
    {/if}
  </div>
</form>
