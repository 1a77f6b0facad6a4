<script lang="ts">
import PencilRuler from '@lucide/svelte/icons/pencil-ruler'
import Plus from '@lucide/svelte/icons/plus'
import AppStatus from '#lib/apps/app-status.svelte'
import NewAgentDialog from '#lib/builder/new-agent-dialog.svelte'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { isoOf, preview } from '#lib/format.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import PlaceSwitch from '#lib/gateway/place-switch.svelte'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import List, { type Column } from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Time from '#lib/ui/time.svelte'

const COLUMNS: Column[] = [
  { label: 'Status', width: '90px' },
  { label: 'Agent' },
  { label: 'Tools', width: '48px', align: 'end', optional: true },
  { label: 'Release', width: '56px', align: 'end', optional: true },
  { label: 'Saved', width: '80px', align: 'end' },
]

const gateway = useGateway()
const creating = new QueryParam('new')
const listing = new Resource((signal) => gateway.api.listHostedAgents({}, { signal }), POLL)
</script>

<Page title="Builder" flush>
  {#snippet actions()}
    <PlaceSwitch to={['builder']} />
    <Button icon={Plus} compact onclick={() => (creating.value = '1')}>New agent</Button>
  {/snippet}
  <Loaded resource={listing}>
    {#snippet children({ agents })}
      {#if agents.length > 0}
        <List
          label="No-code agents"
          items={agents}
          key={({ name }) => name}
          href={({ name }) => gateway.link(['builder', name])}
          columns={COLUMNS}
        >
          {#snippet row(agent)}
            <span><AppStatus app={agent} /></span>
            <span class="truncate faint"
              ><span class="name strong">{agent.name}</span>{preview(agent.definition.instructions)}</span
            >
            <span class="numeric muted">{agent.definition.tools.length}</span>
            <span class="numeric muted">{agent.release}</span>
            <Time at={isoOf(agent.saved_at)} />
          {/snippet}
        </List>
      {:else if gateway.env === 'production'}
        <EmptyState
          icon={PencilRuler}
          title="Nothing is deployed yet"
          description="Build an agent in the sandbox, then press Deploy."
        />
      {:else}
        <EmptyState
          icon={PencilRuler}
          title="Build an agent with no code"
          description="Say what it should do, what it may ask your systems, and what to collect from callers."
        >
          <Button variant="primary" onclick={() => (creating.value = '1')}>Make your first agent</Button>
        </EmptyState>
      {/if}
    {/snippet}
  </Loaded>
</Page>

{#if creating.given}
  <NewAgentDialog onclose={() => (creating.value = '')} />
{/if}

<style>
.name {
  margin-right: 8px;
  color: var(--text);
}
</style>
