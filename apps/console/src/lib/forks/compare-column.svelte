<script lang="ts">
import X from '@lucide/svelte/icons/x'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatCost, formatCount, formatDuration } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import { targetName } from '#lib/runs/describe.ts'
import { openRun } from '#lib/runs/open-run.ts'
import RunControls from '#lib/runs/run-controls.svelte'
import RunTranscript from '#lib/runs/run-transcript.svelte'
import { modelOf } from '#lib/traces/span-tree.ts'
import Button from '#lib/ui/button.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import { describeFork } from './describe.ts'

let { runId, onremove }: { runId: string; onremove: () => void } = $props()

const resource = openRun(() => runId)
const sessionId = $derived(resource.value?.sessionId)
const lastSeq = $derived(resource.value?.lastSeq)

const origin = new Resource(async (signal) => {
  const { sessions = [] } = sessionId ? await api.listBranches({ sessionId }, { signal }) : {}
  const fork = sessions.find((session) => session.fork?.firstRunId === runId)?.fork
  return fork ? describeFork(fork) : 'Original'
})

/** The model calls that the run made itself. */
const calls = new Resource(
  async (signal) => {
    if (lastSeq === undefined) return []
    const { observations } = await api.getTrace({ traceId: runId, include: 'tree' }, { signal })
    return observations.filter(({ kind, metadata }) => kind === 'generation' && !metadata?.reused)
  },
  { keep: true },
)
const first = $derived(calls.value?.[0])
const modelMs = $derived(calls.value?.reduce((sum, { durationMs = 0 }) => sum + durationMs, 0))
</script>

<section aria-label="Branch">
  <header class="stack tight">
    <div class="row">
      <h2 class="truncate">
        {(first && modelOf(first)) ?? (resource.value ? targetName(resource.value) : 'Run')}
      </h2>
      {#if resource.value}
        <StatusBadge status={resource.value.status} />
      {/if}
      <span class="grow"></span>
      <Button variant="ghost" size="sm" icon={X} label="Remove from the comparison" onclick={onremove} />
    </div>
    {#if resource.value}
      {const run = $derived(resource.value)}
      <div class="row origin">
        <a class="link truncate" href={sessionId ? link('playground', sessionId) : link('runs', runId)}
          >{origin.value ?? 'Open'}</a
        >
        <span class="grow"></span>
        <RunControls {run} />
      </div>
      <Facts
        inline
        facts={[
          { label: 'Time', value: formatDuration(run.durationMs) },
          { label: 'Model time', value: formatDuration(modelMs) },
          { label: 'Tokens', value: formatCount(run.usage.totalTokens) },
          { label: 'Cost', value: formatCost(run.cost) },
        ]}
      />
    {/if}
  </header>
  <Loaded {resource}>
    {#snippet children(run)}
      <RunTranscript {run} />
    {/snippet}
  </Loaded>
</section>

<style>
section {
  display: flex;
  flex: 1 0 min(300px, 90vw);
  flex-direction: column;
  min-width: 0;
  border-right: 1px solid var(--border);
}
header {
  padding: 10px var(--gutter);
  border-bottom: 1px solid var(--border);
}
.origin {
  min-height: var(--control);
}
</style>
