<script lang="ts">
import History from '@lucide/svelte/icons/history'
import Pencil from '@lucide/svelte/icons/pencil'
import Trash from '@lucide/svelte/icons/trash'
import { api } from '#lib/api.ts'
import { pagesOf } from '#lib/data/paged.svelte.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { formatCost, formatCount } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import SessionDialogs from '#lib/sessions/session-dialogs.svelte'
import { sessionTitle } from '#lib/sessions/title.ts'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import FilterSelect from '#lib/ui/filter-select.svelte'
import type { Column } from '#lib/ui/list.svelte'
import Page from '#lib/ui/page.svelte'
import PagedList from '#lib/ui/paged-list.svelte'
import SearchInput from '#lib/ui/search-input.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import Time from '#lib/ui/time.svelte'

const COLUMNS: Column[] = [
  { label: 'Title' },
  { label: 'Agent', width: '140px', optional: true },
  { label: 'Messages', width: '64px', align: 'end', optional: true },
  { label: 'Tokens', width: '64px', align: 'end', optional: true },
  { label: 'Cost', width: '64px', align: 'end', optional: true },
  { label: 'Updated', width: '84px', align: 'end' },
]

const EXAMPLE = `const { id } = await client.createSession({ agentId: 'support' })
await client.runAgent({ agentId: 'support', sessionId: id, message: 'Hello' })`

const studio = useStudio()
const search = new QueryParam('q')
const agent = new QueryParam('agent')
let dialogs: SessionDialogs

const sessions = pagesOf(
  (cursor, signal) => api.listSessions({ q: search.given, agentId: agent.given, cursor }, { signal }),
  (page) => page.sessions,
)
</script>

<Page title="Sessions" flush>
  {#snippet toolbar()}
    <SearchInput label="Search sessions" bind:value={search.value} />
    <FilterSelect label="Agent" param={agent} options={studio.agentOptions} />
  {/snippet}
  <PagedList label="Sessions" list={sessions} href={({ id }) => link('sessions', id)} columns={COLUMNS}>
    {#snippet row(session)}
      <span class="row">
        <span class={['truncate', session.title ? 'strong' : 'faint']}>{sessionTitle(session)}</span>
        {#if session.lastRun && session.lastRun.status !== 'completed'}
          <StatusBadge status={session.lastRun.status} />
        {/if}
      </span>
      <span class="truncate muted">{studio.agentName(session.agentId)}</span>
      <span class="numeric muted">{formatCount(session.messageCount)}</span>
      <span class="numeric muted">{formatCount(session.totalTokens || undefined)}</span>
      <span class="numeric muted">{formatCost(session.cost)}</span>
      <Time at={session.updatedAt} />
    {/snippet}
    {#snippet actions(session)}
      <Button variant="ghost" icon={Pencil} label="Rename" onclick={() => dialogs.rename(session)} />
      <Button variant="ghost" icon={Trash} label="Delete" onclick={() => dialogs.remove(session)} />
    {/snippet}
    {#snippet empty()}
      {#if search.value || agent.value}
        <EmptyState icon={History} title="No sessions match" description="Try other words or filters." />
      {:else}
        <EmptyState
          icon={History}
          title="No sessions yet"
          description="Each chat in the Playground is a session. Your own code can start one too."
          code={EXAMPLE}
        >
          <Button href={link('playground')}>Open the Playground</Button>
        </EmptyState>
      {/if}
    {/snippet}
  </PagedList>
</Page>
<SessionDialogs bind:this={dialogs} onrenamed={sessions.refresh} ondeleted={sessions.refresh} />
