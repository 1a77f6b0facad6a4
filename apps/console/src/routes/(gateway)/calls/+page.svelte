<script lang="ts">
import Phone from '@lucide/svelte/icons/phone'
import { callerOf, callStatus, callTitle } from '#lib/calls/describe.ts'
import Undelivered from '#lib/calls/undelivered.svelte'
import VerdictSummary from '#lib/calls/verdict-summary.svelte'
import { pagesOf } from '#lib/data/paged.svelte.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatDuration, isoOf, previewArguments } from '#lib/format.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import PlaceSwitch from '#lib/gateway/place-switch.svelte'
import Badge from '#lib/ui/badge.svelte'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import type { Column } from '#lib/ui/list.svelte'
import Page from '#lib/ui/page.svelte'
import PagedList from '#lib/ui/paged-list.svelte'
import Select from '#lib/ui/select.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import Time from '#lib/ui/time.svelte'

const COLUMNS: Column[] = [
  { label: 'Status', width: '72px' },
  { label: 'Call', width: 'minmax(0, 2fr)' },
  { label: 'Collected', optional: true },
  { label: 'Agent', width: '120px', optional: true },
  { label: 'From', width: '110px', optional: true },
  { label: 'Length', width: '56px', align: 'end', optional: true },
  { label: 'Started', width: '80px', align: 'end' },
]

const gateway = useGateway()
const agent = new QueryParam('agent')
const calls = pagesOf(
  (cursor, signal) => gateway.api.listCalls({ agent: agent.given, cursor }, { signal }),
  (page) => page.calls,
  POLL,
)
const hosted = new Resource((signal) => gateway.api.listHostedApps({}, { signal }))
const options = $derived.by(() => {
  const names = [
    ...(hosted.value?.apps ?? []).map((app) => app.name),
    ...calls.items.map((call) => call.agent),
  ]
  return [...new Set(['', agent.value, ...names])]
    .sort()
    .map((value) => ({ value, label: value || 'All agents' }))
})
</script>

<Page title="Calls" flush>
  {#snippet meta()}
    <Select quiet label="Agent" {options} bind:value={agent.value} />
  {/snippet}
  {#snippet actions()}
    <PlaceSwitch to={['calls']} />
  {/snippet}
  <Undelivered />
  <PagedList label="Calls" list={calls} href={({ id }) => gateway.link(['calls', id])} columns={COLUMNS}>
    {#snippet empty()}
      <EmptyState
        icon={Phone}
        title="No calls in {gateway.env} yet"
        description="Talk to an agent with Try it in the Builder, and the call shows here with what was collected."
        ><Button href={gateway.link(['builder'])}>Open the Builder</Button></EmptyState
      >
    {/snippet}
    {#snippet row(call)}
      <StatusBadge {...callStatus(call)} />
      <span class="row wrap">
        <span class={['truncate', { faint: !call.title }]}>{callTitle(call)}</span>
        {#if call.started.persona}
          <Badge>Test call</Badge>
        {/if}
        <VerdictSummary verdicts={call.verdicts} />
      </span>
      <span class="truncate muted">{previewArguments(call.state)}</span>
      <span class="truncate muted">{call.agent}</span>
      <span class="truncate muted">{callerOf(call)}</span>
      <span class="numeric muted">{formatDuration(call.ended && call.ended.duration_s * 1000)}</span>
      <Time at={isoOf(call.started.started_at)} />
    {/snippet}
  </PagedList>
</Page>
