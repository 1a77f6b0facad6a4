<script lang="ts">
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { link } from '#lib/links.ts'
import AgentPage from '#lib/steps/agent-page.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import { page } from '$app/state'

const name = $derived(page.params.name ?? '')
const resource = new Resource((signal) => api.getStepAgent({ name }, { signal }))
</script>

<Page title={name} crumbs={[{ label: 'Step agents', href: link('step-agents') }]} flush>
  <Loaded {resource}>
    {#snippet children(agent)}
      <AgentPage {agent} />
    {/snippet}
  </Loaded>
</Page>
