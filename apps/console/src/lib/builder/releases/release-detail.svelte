<script lang="ts">
import { Resource } from '#lib/data/resource.svelte.ts'
import Button from '#lib/ui/button.svelte'
import FormDialog from '#lib/ui/form-dialog.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import ChangeList from './change-list.svelte'
import { definitionChanges } from './changes.ts'
import DeployDialog from './deploy-dialog.svelte'

/** What a release changed in the one before it. */
let { release, previous }: { release: number; previous: number | undefined } = $props()

const builder = useBuilder()
const { gateway, name } = builder
const [shown, earlier] = $derived([release, previous])
const sources = new Resource(async (signal) => {
  const read = (number: number) => gateway.api.getReleaseSource({ name, release: String(number) }, { signal })
  const [after, before] = await Promise.all([read(shown), earlier === undefined ? undefined : read(earlier)])
  return { before, after }
})

let asking: 'deploy' | 'rollback' | undefined = $state()
const onclose = () => (asking = undefined)
</script>

<Loaded resource={sources}>
  {#snippet children({ before, after })}
    <ChangeList changes={definitionChanges(before, after)} />
    <div class="row wrap">
      {#if gateway.env === 'sandbox'}
        <Button size="sm" onclick={() => (asking = 'deploy')}>Deploy this release</Button>
      {/if}
      {#if release !== builder.saved.agent.release}
        <Button size="sm" onclick={() => (asking = 'rollback')}>Roll back to this release</Button>
      {/if}
    </div>
    {#if asking === 'rollback'}
      <FormDialog
        title="Roll {gateway.env} back to release {release}?"
        description="It is copied as a new release, so the later ones stay. The settings do not change."
        action="Roll back"
        width={640}
        onsubmit={() => gateway.api.rollBackHostedApp({ name, release }).then(() => builder.refresh())}
        {onclose}
      >
        <div class="card pad">
          <ChangeList changes={definitionChanges(builder.saved.agent.definition, after)} />
        </div>
      </FormDialog>
    {/if}
  {/snippet}
</Loaded>

{#if asking === 'deploy'}
  <DeployDialog {release} {onclose} />
{/if}
