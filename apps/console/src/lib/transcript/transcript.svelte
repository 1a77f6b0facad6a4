<script lang="ts">
import type { StudioRun, StudioTranscriptEntry } from '@greenroom/studio-types'
import { isActive } from '@greenroom/studio-types/views'
import { untrack } from 'svelte'
import { plural } from '$lib/format.ts'
import Button from '$lib/ui/button.svelte'
import RunFooter from './run-footer.svelte'
import TranscriptEntry from './transcript-entry.svelte'

interface Props {
  entries: StudioTranscriptEntry[]
  /** Newest first. With these, each run ends in a line that gives its state, cost and trace. */
  runs?: StudioRun[]
}

let { entries, runs }: Props = $props()

/** A long conversation opens at its end, and older entries are drawn on request. */
const PAGE = 100
let hidden = $state(untrack(() => Math.max(0, entries.length - PAGE)))
const runsById = $derived(new Map(runs?.map((run) => [run.id, run])))
</script>

<div class="transcript stack" role="log" aria-label="Transcript" aria-busy={runs?.[0]?.status === 'running'}>
  {#if hidden > 0}
    <Button variant="ghost" onclick={() => (hidden = Math.max(0, hidden - PAGE))}>
      Show {plural(Math.min(hidden, PAGE), 'earlier entry', 'earlier entries')}
    </Button>
  {/if}
  {#each entries.slice(hidden) as entry, index (entry.entryId)}
    {const run = $derived(runsById.get(entry.runId ?? ''))}
    {const next = $derived(entries[hidden + index + 1])}
    <TranscriptEntry {entry} active={run !== undefined && isActive(run.status)} last={!next} />
    {#if runs && entry.runId && next?.runId !== entry.runId}
      <RunFooter runId={entry.runId} {run} latest={!next} />
    {/if}
  {/each}
</div>

<style>
.transcript {
  gap: 10px;
  font-size: var(--text-lg);
}
</style>
