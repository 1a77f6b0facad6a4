<script lang="ts">
import GitBranch from '@lucide/svelte/icons/git-branch'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatCost, formatCount } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import { sessionTitle } from '#lib/sessions/title.ts'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import List, { type Column } from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Time from '#lib/ui/time.svelte'
import { describeFork } from './describe.ts'
import { compareLink } from './start-fork.ts'

let { sessionId }: { sessionId: string } = $props()

const resource = new Resource((signal) => api.listBranches({ sessionId }, { signal }), { live: true })
const forks = $derived(resource.value?.sessions.flatMap(({ fork }) => fork ?? []) ?? [])
const columns: Column[] = [
  { label: 'Branch', width: 'minmax(0, 2fr)' },
  { label: 'Title', width: 'minmax(0, 2fr)', optional: true },
  { label: 'Model', optional: true },
  { label: 'Tokens', width: '64px', align: 'end' },
  { label: 'Cost', width: '64px', align: 'end', optional: true },
  { label: 'Made', width: '90px', align: 'end' },
]
</script>

<Loaded {resource}>
  {#snippet children({ sessions })}
    {#if forks.length}
      <div class="row bar">
        <span class="grow muted">Sessions with the same origin</span>
        <Button href={compareLink(forks.flatMap(({ runId, firstRunId }) => [runId, firstRunId]))}
          >Compare</Button
        >
      </div>
      <List
        label="Branches"
        items={sessions}
        key={({ id }) => id}
        href={({ id }) => link('sessions', id)}
        selected={sessionId}
        {columns}
      >
        {#snippet row(session)}
          <span class="strong truncate">{session.fork ? describeFork(session.fork) : 'Original'}</span>
          <span class="muted truncate">{sessionTitle(session)}</span>
          <span class="muted truncate">{session.fork?.model ?? '–'}</span>
          <span class="numeric">{formatCount(session.totalTokens)}</span>
          <span class="numeric">{formatCost(session.cost)}</span>
          <Time at={session.createdAt} />
        {/snippet}
      </List>
    {:else}
      <EmptyState
        icon={GitBranch}
        title="No branches"
        description="Choose “Edit and rerun” beside a message to try something else from there."
      />
    {/if}
  {/snippet}
</Loaded>

<style>
.bar {
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--border);
}
</style>
