<script lang="ts">
import Bot from '@lucide/svelte/icons/bot'
import { modelLabel } from '$lib/agents/model-label.ts'
import { api } from '$lib/api.ts'
import { Resource } from '$lib/data/resource.svelte.ts'
import { formatCount, formatDuration } from '$lib/format.ts'
import { link } from '$lib/links.ts'
import { useStudio } from '$lib/studio.ts'
import EmptyState from '$lib/ui/empty-state.svelte'
import List, { type Column } from '$lib/ui/list.svelte'
import Page from '$lib/ui/page.svelte'

const COLUMNS: Column[] = [
  { label: 'Agent' },
  { label: 'Model', width: '180px', optional: true },
  { label: 'Tools', width: '48px', align: 'end', optional: true },
  { label: 'Runs, 24h', width: '64px', align: 'end' },
  { label: 'Errors', width: '48px', align: 'end' },
  { label: 'Median', width: '64px', align: 'end', optional: true },
]

const EXAMPLE = `const support = new AgentBuilder('support', openai('gpt-5')).build()
await new Studio([support]).serve()`

const studio = useStudio()
const overview = new Resource((signal) => api.getOverview({ range: '24h' }, { signal }), { live: true })
const runtimes = new Resource((signal) =>
  Promise.all(studio.config.agents.map(({ id }) => api.getAgentRuntime({ agentId: id }, { signal }))),
)
</script>

<Page title="Agents" flush>
  {#if studio.config.agents.length > 0}
    <List
      label="Agents"
      items={studio.config.agents}
      key={({ id }) => id}
      href={({ id }) => link('agents', id)}
      columns={COLUMNS}
    >
      {#snippet row(agent)}
        {const runtime = $derived(runtimes.value?.find(({ id }) => id === agent.id))}
        {const stats = $derived(overview.value?.agents.find(({ agentId }) => agentId === agent.id))}
        <span class="row">
          <span class="strong name">{agent.name ?? agent.id}</span>
          <span class="truncate faint">{agent.description}</span>
        </span>
        <span class="truncate muted mono">{runtime && modelLabel(runtime)}</span>
        <span class="numeric muted">{formatCount(runtime?.toolCount)}</span>
        <span class="numeric muted">{formatCount(stats?.runs)}</span>
        <span class={['numeric', stats?.errors ? 'danger' : 'muted']}>{formatCount(stats?.errors)}</span>
        <span class="numeric muted">{formatDuration(stats?.latency?.p50)}</span>
      {/snippet}
    </List>
  {:else}
    <EmptyState
      icon={Bot}
      title="No agents"
      description="Give Studio an agent, and it shows here."
      code={EXAMPLE}
    />
  {/if}
</Page>

<style>
.name {
  white-space: nowrap;
}
</style>
