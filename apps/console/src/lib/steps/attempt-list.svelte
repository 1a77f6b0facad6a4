<script lang="ts">
import { formatDuration } from '#lib/format.ts'
import List from '#lib/ui/list.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import { type Attempt, outcomeOf } from './attempt-log.ts'

let { attempts, selected }: { attempts: Attempt[]; selected?: Attempt } = $props()

const key = ({ start }: Attempt) => String(start.stepOrder)
</script>

<List
  label="Attempts"
  items={attempts}
  {key}
  selected={selected && key(selected)}
  href={(attempt) => `?attempt=${key(attempt)}`}
  columns={[
    { label: '#', width: '40px', optional: true },
    { label: 'Step', width: 'minmax(0, 1fr)' },
    { label: 'Status', width: '96px' },
    { label: 'Outcome', width: 'minmax(0, 1.5fr)' },
    { label: 'Time', width: '64px', align: 'end' },
  ]}
>
  {#snippet row(attempt)}
    <span class="faint numeric">{attempt.start.stepOrder + 1}</span>
    <span class="truncate strong">{attempt.start.stepName}</span>
    <span><StatusBadge status={attempt.status} /></span>
    <span class={['truncate', attempt.status === 'failed' ? 'danger' : 'muted']}>{outcomeOf(attempt)}</span>
    <span class="faint numeric">{attempt.end && formatDuration(attempt.end.at - attempt.start.at)}</span>
  {/snippet}
</List>
