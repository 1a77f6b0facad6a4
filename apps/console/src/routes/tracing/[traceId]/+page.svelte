<script lang="ts">
import Download from '@lucide/svelte/icons/download'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { plural } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import { runFigures, runTitle } from '#lib/runs/describe.ts'
import RunControls from '#lib/runs/run-controls.svelte'
import SpanDetail from '#lib/traces/span-detail.svelte'
import { firstToShow, type Span, spansOf } from '#lib/traces/span-tree.ts'
import Waterfall from '#lib/traces/waterfall.svelte'
import Button from '#lib/ui/button.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import SearchInput from '#lib/ui/search-input.svelte'
import Split from '#lib/ui/split.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'

let { params } = $props()

const traceId = $derived(params.traceId)
const chosen = new QueryParam('span')
const search = new QueryParam('q')

const resource = new Resource((signal) => api.getTrace({ traceId, include: 'tree' }, { signal }), {
  live: ({ runStatus }) => runStatus !== 'completed' && runStatus !== 'cancelled',
  every: ({ runStatus }) => (runStatus === 'running' ? 500 : undefined),
})
const trace = $derived(resource.value)
const spans = $derived(trace ? spansOf(trace) : [])
const span = $derived(
  spans.find(({ id }) => id === chosen.value) ?? firstToShow(spans, trace?.runStatus === 'failed'),
)

function matches({ name, kind, status, error }: Span): boolean {
  return `${name} ${kind} ${status} ${error?.message ?? ''}`
    .toLowerCase()
    .includes(search.value.trim().toLowerCase())
}
</script>

<Page title={trace ? runTitle(trace) : 'Trace'} crumbs={[{ label: 'Traces', href: link('tracing') }]} flush>
  {#snippet meta()}
    {#if trace}
      <StatusBadge status={trace.runStatus} />
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if trace}
      <span class="row wide-only">
        <Button
          variant="ghost"
          icon={Download}
          label="Download as JSON"
          href={api.url('getTrace', { traceId })}
          download="trace-{traceId}.json"
        />
        <RunControls run={{ id: trace.runId, kind: trace.kind, status: trace.runStatus }} />
        {#if trace.sessionId}
          <Button href={link('sessions', trace.sessionId)}>Session</Button>
        {/if}
      </span>
      <Button href={link('runs', trace.runId)}>Run</Button>
    {/if}
  {/snippet}
  <Loaded {resource}>
    {#snippet children(trace)}
      <Split
        columns="minmax(0, 11fr) minmax(0, 9fr)"
        open={chosen.value !== ''}
        onback={() => (chosen.value = '')}
      >
        {#snippet start()}
          <div class="tools row wrap">
            <SearchInput label="Filter spans" bind:value={search.value} />
            <span class="figures muted numeric"
              >{[plural(spans.length, 'span'), runFigures(trace)].filter(Boolean).join(' · ')}</span
            >
          </div>
          <Waterfall
            {spans}
            selected={span?.id}
            matches={search.value ? matches : undefined}
            onselect={(id) => (chosen.value = id)}
          />
        {/snippet}
        {#snippet end()}
          {#if span}
            {#key span.id}
              <SpanDetail {trace} {span} />
            {/key}
          {/if}
        {/snippet}
      </Split>
    {/snippet}
  </Loaded>
</Page>

<style>
.tools {
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--border);
}
.figures {
  margin-left: auto;
}
</style>
