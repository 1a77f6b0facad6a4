<script lang="ts">
import type { JsonValue, StudioToolApproval } from '@greenroom/studio-types'
import Pencil from '@lucide/svelte/icons/pencil'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import type SchemaForm from '#lib/form/schema-form.svelte'
import { parseIfJson } from '#lib/json.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import { loadToolSchema } from './tool-schema.ts'

let { approval }: { approval: StudioToolApproval } = $props()

const args = $derived(parseIfJson(approval.args))
let reason = $state('')
/** The form loads on first use, which keeps it out of the first page. */
let editor: { Form: typeof SchemaForm; schema: unknown } | undefined = $state.raw()

function send(approved: boolean, args?: JsonValue) {
  return api.decideApproval({ approvalId: approval.id, approved, reason: reason.trim() || undefined, args })
}

const decide = new Action(send)
const edit = new Action(async () => {
  const [form, schema] = await Promise.all([import('#lib/form/schema-form.svelte'), loadToolSchema(approval)])
  editor = { Form: form.default, schema }
})
</script>

{#snippet reasonInput()}
  <input
    aria-label="Reason"
    placeholder="Reason, for the agent and the record (optional)"
    bind:value={reason}
    onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
  >
{/snippet}

{#if approval.reason}
  <p class="muted prewrap">{approval.reason}</p>
{/if}
{#if editor}
  <editor.Form
    schema={editor.schema}
    initial={args}
    submitLabel="Approve with edits"
    onsubmit={(edited) => send(true, edited)}
  >
    {@render reasonInput()}
    {#snippet actions()}
      <Button variant="ghost" onclick={() => (editor = undefined)}>Discard edits</Button>
    {/snippet}
  </editor.Form>
{:else}
  <ValueView value={args} name="arguments" maxHeight="240px" />
  {@render reasonInput()}
  <ErrorNote error={decide.error ?? edit.error} />
  <div class="row wrap">
    <Button variant="primary" busy={decide.pending} onclick={() => decide.run(true)}>Approve</Button>
    <Button variant="danger" busy={decide.pending} onclick={() => decide.run(false)}>Reject</Button>
    <Button variant="ghost" icon={Pencil} busy={edit.pending} onclick={() => edit.run()}
      >Edit arguments</Button
    >
  </div>
{/if}
