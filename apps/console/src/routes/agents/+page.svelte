<script lang="ts">
import { agentRefOf } from '@greenroom/studio-types/views'
import Plus from '@lucide/svelte/icons/plus'
import NoAgents from '#lib/agents/no-agents.svelte'
import RuntimeCells from '#lib/agents/runtime-cells.svelte'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatCount, formatDuration } from '#lib/format.ts'
import { link, withQuery } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import Badge from '#lib/ui/badge.svelte'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import List, { type Column } from '#lib/ui/list.svelte'
import Page from '#lib/ui/page.svelte'

const COLUMNS: Column[] = [
  { label: 'Agent' },
  { label: 'Model', width: '180px', optional: true },
  { label: 'Tools', width: '48px', align: 'end', optional: true },
  { label: 'Runs, 24h', width: '64px', align: 'end' },
  { label: 'Errors', width: '48px', align: 'end' },
  { label: 'Median', width: '64px', align: 'end', optional: true },
]

const studio = useStudio()
const overview = new Resource((signal) => api.getOverview({ range: '24h' }, { signal }), { live: true })

studio.refresh()
</script>

<Page title="Agents" flush>
  {#snippet actions()}
    {#if studio.has('gateway') && studio.config.agents.length > 0}
      <Button icon={Plus} href={withQuery(link('builder'), { new: '1' })}>New agent</Button>
    {/if}
  {/snippet}
  <ErrorNote error={overview.error} />
  {#if studio.config.agents.length > 0}
    <List
      label="Agents"
      items={studio.config.agents}
      key={({ id }) => id}
      href={({ id }) => link('agents', id)}
      columns={COLUMNS}
    >
      {#snippet row(agent)}
        {const stats = $derived(overview.value?.agents.find(({ agentId }) => agentId === agent.id))}
        <span class="row">
          <span class="strong name">{agent.name ?? agent.id}</span>
          {#if agent.metadata?.hosted}
            <Badge>No-code, {agentRefOf(agent.id).env}</Badge>
          {/if}
          <span class="wide-only truncate faint">{agent.description}</span>
        </span>
        <RuntimeCells agentId={agent.id} />
        <span class="numeric muted">{formatCount(stats?.runs)}</span>
        <span class={['numeric', stats?.errors ? 'danger' : 'muted']}>{formatCount(stats?.errors)}</span>
        <span class="numeric muted">{formatDuration(stats?.latency?.p50)}</span>
      {/snippet}
    </List>
  {:else}
    <NoAgents description="Give one to the Studio, and it shows here." />
  {/if}
</Page>

<style>
.name {
  white-space: nowrap;
}
</style>
