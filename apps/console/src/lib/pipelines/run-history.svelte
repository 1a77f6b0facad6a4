<script lang="ts">
import { api } from '#lib/api.ts'
import { pagesOf } from '#lib/data/paged.svelte.ts'
import { formatDuration, gist } from '#lib/format.ts'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import Time from '#lib/ui/time.svelte'
import { failureOf } from './failure.ts'
import { pipelineRunLink } from './start-run.ts'

let { pipelineId, selected }: { pipelineId: string; selected?: string } = $props()

const id = $derived(pipelineId)
const history = pagesOf(
  (cursor, signal) => api.listPipelineRuns({ pipelineId: id, cursor, limit: 100, preview: true }, { signal }),
  (page) => page.runs,
)
</script>

<Loaded resource={history}>
  {#if history.items.length === 0}
    <p class="pad faint">No runs yet.</p>
  {:else}
    <List
      label="History"
      items={history.items}
      key={({ runId }) => runId}
      href={({ runId }) => pipelineRunLink(pipelineId, runId)}
      {selected}
      onend={history.more}
      columns={[
        { label: 'Status', width: '100px' },
        { label: 'Input' },
        { label: 'Outcome', optional: true },
        { label: 'Time', width: '64px', align: 'end', optional: true },
        { label: 'Started', width: '84px', align: 'end' },
      ]}
    >
      {#snippet row(run)}
        <StatusBadge status={run.runStatus ?? run.status} />
        <span class="truncate">{run.metadata?.replayOf ? 'Replay: ' : ''}{gist(run.input)}</span>
        <span class={['truncate', run.error ? 'danger' : 'muted']}>{failureOf(run) ?? gist(run.output)}</span>
        <span class="faint numeric">{formatDuration(run.durationMs)}</span>
        <span class="faint"><Time at={run.startedAt} /></span>
      {/snippet}
    </List>
  {/if}
</Loaded>
