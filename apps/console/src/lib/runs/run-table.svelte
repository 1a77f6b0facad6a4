<script lang="ts" generics="T extends RunLike">
import type { RunStatus } from '@greenroom/studio-types'
import type { Snippet } from 'svelte'
import type { Paged } from '#lib/data/paged.svelte.ts'
import { formatCost, formatCount, formatDuration } from '#lib/format.ts'
import type { Column } from '#lib/ui/list.svelte'
import PagedList from '#lib/ui/paged-list.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import Time from '#lib/ui/time.svelte'
import { KIND_NAMES, type RunLike, runOutcome, runTitle, targetName } from './describe.ts'

interface Props {
  label: string
  list: Paged<T>
  href: (item: T) => string
  status: (item: T) => RunStatus
  /** The runs are all of one target, which then needs no column. */
  sameTarget?: boolean
  empty: Snippet
}

let { status, sameTarget, ...table }: Props = $props()

const COLUMNS: Column[] = [
  { label: 'Status', width: '92px' },
  { label: 'Input and outcome' },
  { label: 'Target', width: '140px', optional: true },
  { label: 'Tokens', width: '56px', align: 'end', optional: true },
  { label: 'Cost', width: '64px', align: 'end', optional: true },
  { label: 'Time', width: '60px', align: 'end', optional: true },
  { label: 'Started', width: '84px', align: 'end', optional: true },
]
</script>

<PagedList {...table} columns={COLUMNS.filter(({ label }) => !sameTarget || label !== 'Target')}>
  {#snippet row(run)}
    <StatusBadge status={status(run)} />
    <span class="truncate faint">
      <span class="title">{runTitle(run)}</span>
      <span class={{ danger: run.error }}>{runOutcome(run)}</span>
    </span>
    {#if !sameTarget}
      <span class="truncate muted" title={KIND_NAMES[run.kind]}>{targetName(run)}</span>
    {/if}
    <span class="numeric muted">{formatCount(run.usage?.totalTokens || undefined)}</span>
    <span class="numeric muted">{formatCost(run.cost)}</span>
    <span class="numeric muted">{formatDuration(run.durationMs)}</span>
    <Time at={run.startedAt} />
  {/snippet}
</PagedList>

<style>
.title {
  margin-right: 6px;
  color: var(--text);
  font-weight: 500;
}
@media (max-width: 760px) {
  .title,
  .title + span {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
}
</style>
