<script lang="ts">
import Button from '$lib/ui/button.svelte'
import FormDialog from '$lib/ui/form-dialog.svelte'
import Notice from '$lib/ui/notice.svelte'
import Section from '$lib/ui/section.svelte'
import ChangeList from '../releases/change-list.svelte'
import { definitionChanges, settingsChanges } from '../releases/changes.ts'
import { useBuilder } from './builder.svelte.ts'

const builder = useBuilder()
const { definition, settings } = builder

let reviewing = $state(false)

function combine() {
  for (const draft of builder.drafts) draft.combine()
}
</script>

{#if builder.outdated}
  <Notice tone="warning">
    {definition.newer ? `Release ${definition.newer.version} was` : 'The settings were'}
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
          ...definitionChanges(definition.base.value, definition.newest.value),
          ...settingsChanges(settings.base.value, settings.newest.value),
        ]}
      />
    </Section>
    <Section title="What you would change in it">
      <ChangeList
        changes={[
          ...definitionChanges(definition.newest.value, definition.combined),
          ...settingsChanges(settings.newest.value, settings.combined),
        ]}
      />
    </Section>
  </FormDialog>
{/if}
