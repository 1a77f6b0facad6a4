<script lang="ts">
import type { StudioSessionLogEntry } from '@greenroom/studio-types'
import { api } from '$lib/api.ts'
import { Resource } from '$lib/data/resource.svelte.ts'
import { formatClock, formatDateTime, previewArguments } from '$lib/format.ts'
import Badge from '$lib/ui/badge.svelte'
import List, { type Column } from '$lib/ui/list.svelte'
import Loaded from '$lib/ui/loaded.svelte'
import { statusTone } from '$lib/ui/tone.ts'

let { sessionId }: { sessionId: string } = $props()

const COLUMNS: Column[] = [
  { label: 'Time', width: '88px' },
  { label: 'Level', width: '52px' },
  { label: 'Event', width: '180px', optional: true },
  { label: 'Message' },
]

/** A log only grows, so each load asks for what follows the last entry. */
let entries: StudioSessionLogEntry[] = []
const log = new Resource(
  async (signal) => {
    for (let more = true; more; ) {
      const page = await api.listSessionLogs(
        { sessionId, after: entries.at(-1)?.sequence, limit: 1000 },
        { signal },
      )
      signal.throwIfAborted()
      entries = entries.concat(page.logs)
      more = page.nextCursor !== undefined
    }
    return entries
  },
  { live: true },
)
</script>

<Loaded resource={log}>
  {#snippet children(items)}
    <List label="Log" {items} key={(entry) => entry.id} columns={COLUMNS}>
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
  {/snippet}
</Loaded>

<style>
.message {
  margin-right: 6px;
  color: var(--text);
}
</style>
