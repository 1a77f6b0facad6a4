<script lang="ts">
import type { StudioAgentToolMetadata } from '@greenroom/studio-types'
import Wrench from '@lucide/svelte/icons/wrench'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { useStudio } from '#lib/studio.ts'
import ToolBadges from '#lib/tools/tool-badges.svelte'
import ToolDetail from '#lib/tools/tool-detail.svelte'
import { toolLink } from '#lib/tools/tool-link.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import SearchInput from '#lib/ui/search-input.svelte'
import Split from '#lib/ui/split.svelte'

const EXAMPLE = `const add = createTool({
  name: 'add',
  description: 'Add two numbers',
  input: z.object({ a: z.number(), b: z.number() }),
  execute: ({ a, b }) => a + b,
})
new AgentBuilder('maths', model).tools([add]).build()`

const studio = useStudio()
const search = new QueryParam('q')
const agent = new QueryParam('agent')
const name = new QueryParam('tool')

const tools = new Resource(
  async (signal) => {
    // Agents come and go with the config.
    void studio.config
    return (await api.listTools({}, { signal })).tools
  },
  { every: studio.has('mcps') ? 10_000 : undefined, keep: true },
)

const keyOf = (tool: Pick<StudioAgentToolMetadata, 'agentId' | 'name'>) => `${tool.agentId} ${tool.name}`
const matching = $derived.by(() => {
  const words = search.value.toLowerCase().split(/\s+/)
  return (tools.value ?? []).filter((tool) => {
    const text =
      `${tool.name} ${tool.description} ${studio.agentName(tool.agentId)} ${tool.mcpServerName ?? ''}`.toLowerCase()
    return words.every((word) => text.includes(word))
  })
})
const chosen = $derived(
  name.given
    ? tools.value?.find((tool) => tool.agentId === agent.value && tool.name === name.value)
    : matching[0],
)
</script>

<Page title="Tools" flush>
  {#snippet toolbar()}
    <SearchInput label="Search tools" bind:value={search.value} />
  {/snippet}
  <Loaded resource={tools}>
    {#if tools.value?.length}
      <Split columns="340px 1fr" open={name.value !== ''} onback={() => (name.value = '')}>
        {#snippet start()}
          <List
            label="Tools"
            items={matching}
            key={keyOf}
            selected={chosen ? keyOf(chosen) : ''}
            href={(tool) => toolLink(tool.agentId, tool.name, search.given ? { q: search.value } : {})}
          >
            {#snippet row(tool)}
              <span class="row"
                ><span class="grow truncate mono strong">{tool.name}</span><ToolBadges {tool} /></span
              >
              <span class="truncate muted small"
                >{[studio.agentName(tool.agentId), tool.description].filter(Boolean).join(' · ')}</span
              >
            {/snippet}
          </List>
        {/snippet}
        {#snippet end()}
          {#if chosen}
            {#key keyOf(chosen)}
              <ToolDetail tool={chosen} />
            {/key}
          {:else}
            <EmptyState
              icon={Wrench}
              title={name.given ? `There is no tool ${name.value}` : 'No tools match'}
            />
          {/if}
        {/snippet}
      </Split>
    {:else}
      <EmptyState
        icon={Wrench}
        title="No tools"
        description="Give an agent a tool, and try it here with no model."
        code={EXAMPLE}
      />
    {/if}
  </Loaded>
</Page>
