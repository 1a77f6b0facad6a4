<script lang="ts">
import { isStudioError } from '@greenroom/studio-client'
import { loadAgent } from '#lib/builder/edit/builder.svelte.ts'
import Editor from '#lib/builder/editor.svelte'
import { Resource } from '#lib/data/resource.svelte.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import PlaceSwitch from '#lib/gateway/place-switch.svelte'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import { page } from '$app/state'

const gateway = useGateway()
const name = $derived(page.params.name ?? '')
// Not live: the settings can hold megabytes of documents, and no event is about them.
const saved = new Resource((signal) => loadAgent(gateway, name, signal), { every: POLL.every })
</script>

{#if saved.value?.agent.name === name}
  <Editor {saved} first={saved.value} />
{:else}
  <Page title={name} crumbs={[{ label: 'Builder', href: gateway.link(['builder']) }]} flush>
    {#snippet actions()}
      <PlaceSwitch to={['builder', name]} envOnly />
    {/snippet}
    {#if gateway.env === 'production' && isStudioError(saved.error, 'not_found')}
      <EmptyState title="{name} is not in production" description="Open it in the sandbox and press Deploy.">
        <Button href={gateway.in('sandbox').link(['builder', name])}>Open in the sandbox</Button>
      </EmptyState>
    {:else}
      <Loaded resource={saved} />
    {/if}
  </Page>
{/if}
