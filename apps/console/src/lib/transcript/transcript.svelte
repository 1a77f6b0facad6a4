<script lang="ts">
import type { StudioRun, StudioTranscriptEntry } from '@greenroom/studio-types'
import { isActive } from '@greenroom/studio-types/views'
import { untrack } from 'svelte'
import { entryTarget } from '#lib/forks/target.ts'
import { plural } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'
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
    {const target = $derived(entryTarget(entry))}
    <div class="entry">
      <div class="stack content">
        <TranscriptEntry {entry} active={run !== undefined && isActive(run.status)} last={!next} />
      </div>
      {#if target}
        {#await import('#lib/forks/rerun-button.svelte') then { default: RerunButton }}
          <div class="rerun"><RerunButton {target} /></div>
        {/await}
      {/if}
    </div>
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
.entry {
  position: relative;
  padding-right: 28px;
}
.entry:not(:has(.content > :global(*))) {
  display: none;
}
.content {
  gap: 10px;
}
.rerun {
  position: absolute;
  top: 0;
  right: 0;
}
@media (hover: hover) {
  .entry:not(:hover, :focus-within) .rerun {
    opacity: 0;
  }
}
</style>
