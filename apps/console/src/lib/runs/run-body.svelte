<script lang="ts">
import type { StudioRun } from '@greenroom/studio-types'
import { formatCost, formatCount, formatDateTime, formatDuration } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import Facts from '#lib/ui/facts.svelte'
import { KIND_NAMES, targetName } from './describe.ts'
import RunTranscript from './run-transcript.svelte'
import RunValues from './run-values.svelte'

let { run }: { run: StudioRun } = $props()
</script>

<div class="summary">
  <Facts
    inline
    facts={[
      { label: KIND_NAMES[run.kind], value: targetName(run) },
      { label: 'Started', value: formatDateTime(run.startedAt) },
      { label: 'Time', value: run.durationMs && formatDuration(run.durationMs) },
      { label: 'Tokens', value: run.usage.totalTokens ? formatCount(run.usage.totalTokens) : undefined },
      { label: 'Cost', value: run.cost && formatCost(run.cost) },
      { label: 'Session', value: run.sessionId && 'Open', href: link('sessions', run.sessionId ?? '') },
      { label: 'Parent run', value: run.parentId && 'Open', href: link('runs', run.parentId ?? '') },
    ]}
  />
</div>
{#key run.id}
  {#if run.kind === 'agent'}
    <RunTranscript {run} />
  {:else}
    <RunValues {run} />
  {/if}
{/key}

<style>
.summary {
  padding: 10px var(--gutter);
  border-bottom: 1px solid var(--border);
}
</style>
