<script lang="ts">
import CallSettings from '#lib/builder/call-settings.svelte'
import { Resource } from '#lib/data/resource.svelte.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import PlaceSwitch from '#lib/gateway/place-switch.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import { page } from '$app/state'

const gateway = useGateway()
const name = $derived(page.params.name ?? '')
const saved = new Resource(
  async (signal) => ({ name, ...(await gateway.api.getAgentSettings({ name }, { signal })) }),
  POLL,
)
</script>

<Page title="Settings of {name}" crumbs={[{ label: 'Calls', href: gateway.link(['calls']) }]} flush>
  {#snippet actions()}
    <PlaceSwitch to={['calls', 'settings', name]} envOnly />
  {/snippet}
  {#if saved.value?.name === name}
    <CallSettings {name} {saved} first={saved.value} />
  {:else}
    <Loaded resource={saved} />
  {/if}
</Page>
