<script lang="ts">
import { page } from '$app/state'
import { loadAgent } from '$lib/builder/edit/builder.svelte.ts'
import Editor from '$lib/builder/editor.svelte'
import { Resource } from '$lib/data/resource.svelte.ts'
import { POLL, useGateway } from '$lib/gateway/gateway.ts'
import PlaceSwitch from '$lib/gateway/place-switch.svelte'
import Loaded from '$lib/ui/loaded.svelte'
import Page from '$lib/ui/page.svelte'

const gateway = useGateway()
const name = $derived(page.params.name ?? '')
const saved = new Resource((signal) => loadAgent(gateway, name, signal), POLL)
</script>

{#if saved.value?.agent.name === name}
  <Editor {saved} first={saved.value} />
{:else}
  <Page title={name} crumbs={[{ label: 'Builder', href: gateway.link(['builder']) }]} flush>
    {#snippet actions()}
      <PlaceSwitch to={['builder', name]} envOnly />
    {/snippet}
    <Loaded resource={saved}><span></span></Loaded>
  </Page>
{/if}
