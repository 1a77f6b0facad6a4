<script lang="ts">
import Button from '#lib/ui/button.svelte'
import FormDialog from '#lib/ui/form-dialog.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import ChangeList from '../releases/change-list.svelte'
import { definitionChanges, settingsChanges } from '../releases/changes.ts'
import { Builder } from './builder.svelte.ts'
import { useEditor } from './settings-editor.svelte.ts'

const editor = useEditor()
const { settings } = editor
const definition = editor instanceof Builder ? editor.definition : undefined

let reviewing = $state(false)

function combine() {
  for (const draft of editor.drafts) draft.combine()
}
</script>

{#if editor.outdated}
  <Notice tone="warning">
    {definition?.newer ? `Release ${definition.newer.version} was` : 'The settings were'}
    saved while you were editing. Your edits are still here, and are not saved yet.
    {#snippet actions()}
      <Button size="sm" onclick={() => (reviewing = true)}>Review</Button>
    {/snippet}
  </Notice>
{/if}

{#if reviewing}
  <FormDialog
    title="Combine your edits with the newer save"
    description="Where you both changed the same thing, yours stays. Nothing is saved until you press Save."
    action="Combine"
    width={680}
    onsubmit={combine}
    onclose={() => (reviewing = false)}
  >
    <Section title="What the newer save changed">
      <ChangeList
        changes={[
          ...(definition ? definitionChanges(definition.base.value, definition.newest.value) : []),
          ...settingsChanges(settings.base.value, settings.newest.value),
        ]}
      />
    </Section>
    <Section title="What you would change in it">
      <ChangeList
        changes={[
          ...(definition ? definitionChanges(definition.newest.value, definition.combined) : []),
          ...settingsChanges(settings.newest.value, settings.combined),
        ]}
      />
    </Section>
  </FormDialog>
{/if}
