<script lang="ts">
import BookOpen from '@lucide/svelte/icons/book-open'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import RetrievalLog from '#lib/knowledge/retrieval-log.svelte'
import SourceItems from '#lib/knowledge/source-items.svelte'
import { describeSource, sourceLink, viewOf } from '#lib/knowledge/sources.ts'
import TryPrompt from '#lib/knowledge/try-prompt.svelte'
import { link, withQuery } from '#lib/links.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Notice from '#lib/ui/notice.svelte'
import Page from '#lib/ui/page.svelte'
import Select from '#lib/ui/select.svelte'
import Tabs from '#lib/ui/tabs.svelte'
import { goto } from '$app/navigation'
import { page } from '$app/state'

const EXAMPLE = `const policies = createKeywordIndex([{ id: 'refunds', text: 'Refunds take five days.' }])
new AgentBuilder('support', model).dynamicContext(policies, { topK: 3 }).build()`

const chosenAgent = new QueryParam('agent')
const chosenSource = new QueryParam('source')
const agents = new Resource(async (signal) => {
  const knowledge = await api.getKnowledge({ limit: 1 }, { signal })
  return knowledge.agents
    .map((agent) => ({ ...agent, sources: agent.sources.filter(({ count }) => count > 0) }))
    .filter(({ sources }) => sources.length > 0)
})

const agent = $derived(
  agents.value?.find(({ agentId }) => agentId === chosenAgent.value) ?? agents.value?.[0],
)
const agentId = $derived(agent?.agentId ?? '')
const sources = $derived(agent?.sources ?? [])
const canRetrieve = $derived(sources.some(({ kind }) => kind !== 'static_context'))
const tabs = $derived([
  ...(canRetrieve ? [{ value: 'try', label: 'Try a prompt' }] : []),
  ...sources.map(({ sourceId, label, itemCount }) => ({ value: sourceId, label, count: itemCount })),
  ...(canRetrieve ? [{ value: 'retrieval-log', label: 'Retrieval log' }] : []),
])
const tab = $derived.by(() => {
  const { view } = page.params
  const ofView = sources.filter((source) => viewOf(source) === view)
  const wanted =
    (ofView.find(({ sourceId }) => sourceId === chosenSource.value) ?? ofView[0])?.sourceId ?? view
  return (tabs.find(({ value }) => value === wanted) ?? tabs[0])?.value ?? ''
})

function open(value: string) {
  const source = sources.find(({ sourceId }) => sourceId === value)
  goto(source ? sourceLink(agentId, source) : withQuery(link('knowledge', value), { agent: agentId }), {
    reset: false,
  })
}
</script>

<Page title="Knowledge" flush>
  {#snippet actions()}
    {#if agents.value?.length}
      <Select
        label="Agent"
        value={agentId}
        options={agents.value.map(({ agentId, agentName }) => ({
          value: agentId,
          label: agentName ?? agentId,
        }))}
        onchange={(id) => (chosenAgent.value = id)}
      />
    {/if}
  {/snippet}
  <Loaded resource={agents}>
    {#if agent}
      <Tabs {tabs} bind:value={() => tab, open}>
        {#snippet children(value)}
          {const source = $derived(sources.find(({ sourceId }) => sourceId === value))}
          {#if source}
            <p class="about faint small">{describeSource(source)}</p>
            {#if source.warning}
              <Notice tone="warning">{source.warning}</Notice>
            {/if}
            <SourceItems {agentId} {source} />
          {:else if value === 'retrieval-log'}
            <RetrievalLog {agentId} />
          {:else}
            <TryPrompt {agentId} />
          {/if}
        {/snippet}
      </Tabs>
    {:else}
      <EmptyState
        icon={BookOpen}
        title="No agent has knowledge"
        description="Give one documents to send always, or an index to search."
        code={EXAMPLE}
      />
    {/if}
  </Loaded>
</Page>

<style>
.about {
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--border);
}
</style>
