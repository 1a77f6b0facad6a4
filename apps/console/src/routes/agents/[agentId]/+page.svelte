<script lang="ts">
import { agentRefOf } from '@greenroom/studio-types/views'
import MessageSquare from '@lucide/svelte/icons/message-square'
import Phone from '@lucide/svelte/icons/phone'
import AgentDefinition from '#lib/agents/agent-definition.svelte'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { link, placeLink, withQuery } from '#lib/links.ts'
import RunList from '#lib/runs/run-list.svelte'
import Overview from '#lib/status/overview.svelte'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Tabs from '#lib/ui/tabs.svelte'
import { page } from '$app/state'

const TABS = [
  { value: 'definition', label: 'Definition' },
  { value: 'runs', label: 'Runs' },
  { value: 'usage', label: 'Usage' },
]

const studio = useStudio()
const tab = new QueryParam('tab', 'definition')
const agentId = $derived(page.params.agentId ?? '')
const runtime = new Resource((signal) => api.getAgentRuntime({ agentId }, { signal }))
</script>

<Page title={studio.agentName(agentId)} crumbs={[{ label: 'Agents', href: link('agents') }]} flush>
  {#snippet actions()}
    {#if studio.has('gateway') && !studio.agent(agentId)?.metadata?.hosted}
      {const ref = $derived(agentRefOf(agentId))}
      <Button icon={Phone} label="Call settings" href={placeLink(ref, ['calls', 'settings', ref.name])}
        ><span class="wide-only">Call settings</span></Button
      >
    {/if}
    <Button icon={MessageSquare} href={withQuery(link('playground'), { agent: agentId })}>Chat</Button>
  {/snippet}
  <Loaded resource={runtime}>
    {#snippet children(agent)}
      <Tabs tabs={TABS} bind:value={tab.value}>
        {#snippet children(value)}
          {#if value === 'runs'}
            <RunList query={{ kind: 'agent', targetId: agentId }}>
              {#snippet empty()}
                <EmptyState icon={MessageSquare} title="This agent has not run yet" />
              {/snippet}
            </RunList>
          {:else}
            <div class="content pad stack loose">
              {#if value === 'usage'}
                <Overview {agentId} />
              {:else}
                <AgentDefinition {agent} />
              {/if}
            </div>
          {/if}
        {/snippet}
      </Tabs>
    {/snippet}
  </Loaded>
</Page>

<style>
.content {
  width: min(100%, 1080px);
  margin: 8px auto;
}
</style>
