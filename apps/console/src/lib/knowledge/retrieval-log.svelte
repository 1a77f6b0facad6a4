<script lang="ts">
import History from '@lucide/svelte/icons/history'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { link } from '#lib/links.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Time from '#lib/ui/time.svelte'
import Score from './score.svelte'

let { agentId }: { agentId: string } = $props()

// Every model call of a run carries the same, so its first stands for all.
const log = new Resource(
  async (signal) => {
    const { evidence } = await api.getKnowledge({ agentId }, { signal })
    return evidence.filter(({ turn }) => turn === 1)
  },
  { live: true },
)
</script>

<Loaded resource={log}>
  {#snippet children(entries)}
    {#if entries.length > 0}
      <List
        label="Retrieval log"
        items={entries}
        key={({ runId }) => runId}
        href={({ traceId }) => link('tracing', traceId)}
      >
        {#snippet row(entry)}
          {const documents = $derived(entry.documents.filter(({ score }) => score !== undefined))}
          <span class="row"
            ><span class="grow truncate strong">{entry.query}</span><Time at={entry.startedAt} /></span
          >
          {#each documents as { id, text, score }}
            <span class="row"
              ><span class="mono numeric">{id}</span><span class="grow truncate muted">{text}</span><Score
                {score}
              /></span
            >
          {/each}
          {#each entry.retrievedTools as { name, score }}
            <span class="row"
              ><span class="mono numeric">{name}</span><span class="grow faint">Tool</span><Score
                {score}
              /></span
            >
          {/each}
          {#if documents.length + entry.retrievedTools.length === 0}
            <span class="faint">Nothing was retrieved.</span>
          {/if}
        {/snippet}
      </List>
    {:else}
      <EmptyState
        icon={History}
        title="No runs yet"
        description="What the latest 50 runs retrieved shows here, with scores."
      />
    {/if}
  {/snippet}
</Loaded>
