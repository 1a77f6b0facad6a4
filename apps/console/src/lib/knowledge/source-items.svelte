<script lang="ts">
import type { StudioKnowledgeSourceSummary } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Paged } from '#lib/data/paged.svelte.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import KnowledgeItem from './knowledge-item.svelte'

let { agentId, source }: { agentId: string; source: StudioKnowledgeSourceSummary } = $props()

const sourceId = $derived(source.sourceId)
const items = new Paged(
  (cursor, signal) => api.listKnowledgeItems({ agentId, sourceId, cursor }, { signal }),
  { keep: false },
)
</script>

<Loaded resource={items}>
  {#if items.items.length > 0}
    <List label={source.label} items={items.items} key={({ id }) => id} onend={items.more}>
      {#snippet row(item)}
        <KnowledgeItem {agentId} {item} />
      {/snippet}
    </List>
  {:else if source.inspectable}
    <EmptyState title="Nothing here" />
  {:else}
    <EmptyState
      title="This index cannot be browsed"
      description="Give it an inspect method. You can still try a prompt on it."
    />
  {/if}
</Loaded>
