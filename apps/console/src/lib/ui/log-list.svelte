<script lang="ts">
import type { StudioPipelineLogEntry, StudioSessionLogEntry } from '@greenroom/studio-types'
import { formatClock, formatDateTime, previewArguments } from '#lib/format.ts'
import Badge from './badge.svelte'
import List, { type Column } from './list.svelte'
import { statusTone } from './tone.ts'

type Entry = StudioSessionLogEntry | StudioPipelineLogEntry

let { entries, href, onend }: { entries: Entry[]; href?: (entry: Entry) => string; onend?: () => void } =
  $props()

const COLUMNS: Column[] = [
  { label: 'Time', width: '88px' },
  { label: 'Level', width: '52px' },
  { label: 'Event', width: '180px', optional: true },
  { label: 'Message' },
]
</script>

{#if entries.length === 0}
  <p class="pad faint">Nothing has been logged yet.</p>
{:else}
  <List label="Log" items={entries} key={(entry) => entry.id} columns={COLUMNS} {href} {onend}>
    {#snippet row(entry)}
      <span class="mono faint" title={formatDateTime(entry.timestamp)}>{formatClock(entry.timestamp)}</span>
      <Badge tone={statusTone(entry.level)}>{entry.level}</Badge>
      <span class="mono truncate muted">{entry.event}</span>
      <span class="truncate faint" title={JSON.stringify(entry.metadata, null, 2)}>
        <span class="message">{entry.message}</span>
        <span class="small">{previewArguments(entry.metadata)}</span>
      </span>
    {/snippet}
  </List>
{/if}

<style>
.message {
  margin-right: 6px;
  color: var(--text);
}
</style>
