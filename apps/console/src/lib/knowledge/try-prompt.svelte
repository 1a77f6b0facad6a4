<script lang="ts">
import Search from '@lucide/svelte/icons/search'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatDuration, plural } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import KnowledgeItem from './knowledge-item.svelte'

let { agentId }: { agentId: string } = $props()

const query = new QueryParam('q')
const user = new QueryParam('user')
let typed = $derived(query.value)
let typedUser = $derived(user.value)

// Only on request, since a vector index pays a provider for each search.
const result = new Resource(async (signal) =>
  query.given ? api.searchKnowledge({ agentId, query: query.value, userId: user.given }, { signal }) : null,
)

function submit(event: Event) {
  event.preventDefault()
  query.value = typed.trim()
  user.value = typedUser.trim()
}
</script>

<form class="row wrap pad" onsubmit={submit}>
  <input class="prompt" aria-label="Prompt" placeholder="Type a prompt" bind:value={typed}>
  <input class="user" aria-label="User id" placeholder="As user (optional)" bind:value={typedUser}>
  <Button type="submit" variant="primary" icon={Search}>Retrieve</Button>
</form>
<Loaded resource={result}>
  {#snippet children(found)}
    {#if !found}
      <EmptyState
        icon={Search}
        title="See what the agent would retrieve"
        description="The same search as in a run, with no model call."
      />
    {:else if found.items.length === 0}
      <EmptyState
        icon={Search}
        title="Nothing would be retrieved"
        description="The agent would have only its static context and tools."
      />
    {:else}
      <p class="count faint small" role="status">
        {plural(found.items.length, 'result')} in {formatDuration(found.durationMs)}
      </p>
      <List label="Retrieved" items={found.items} key={(item) => String(found.items.indexOf(item))}>
        {#snippet row(item)}
          <KnowledgeItem {agentId} {item} />
        {/snippet}
      </List>
    {/if}
  {/snippet}
</Loaded>

<style>
.prompt {
  flex: 1 1 240px;
  width: auto;
}
.user {
  width: 150px;
}
.count {
  padding: 0 var(--gutter) 8px;
  border-bottom: 1px solid var(--border);
}
</style>
