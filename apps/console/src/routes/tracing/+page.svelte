<script lang="ts">
import ChartNoAxesGantt from '@lucide/svelte/icons/chart-no-axes-gantt'
import X from '@lucide/svelte/icons/x'
import { api } from '$lib/api.ts'
import { Paged } from '$lib/data/paged.svelte.ts'
import { QueryParam } from '$lib/data/query-param.svelte.ts'
import { sentenceCase } from '$lib/format.ts'
import { link } from '$lib/links.ts'
import NoRuns from '$lib/runs/no-runs.svelte'
import RunTable from '$lib/runs/run-table.svelte'
import { useStudio } from '$lib/studio.ts'
import Button from '$lib/ui/button.svelte'
import Loaded from '$lib/ui/loaded.svelte'
import Page from '$lib/ui/page.svelte'
import SearchInput from '$lib/ui/search-input.svelte'
import Select from '$lib/ui/select.svelte'

const STATUSES = ['running', 'success', 'error'] as const

const studio = useStudio()
const search = new QueryParam('q')
const status = new QueryParam('status')
const agent = new QueryParam('agent')
const session = new QueryParam('session')

const query = $derived({
  q: search.given,
  status: STATUSES.find((name) => name === status.value),
  agentId: agent.given,
  sessionId: session.given,
})
const traces = new Paged(
  async (cursor, signal) => {
    const { traces: items, nextCursor } = await api.listTraces({ ...query, cursor }, { signal })
    return { items, nextCursor }
  },
  { live: true },
)
</script>

<Page title="Traces" flush>
  {#snippet toolbar()}
    <SearchInput label="Search traces" bind:value={search.value} />
    <Select
      label="Status"
      bind:value={status.value}
      options={[
        { value: '', label: 'Any status' },
        ...STATUSES.map((value) => ({ value, label: sentenceCase(value) })),
      ]}
    />
    <Select
      label="Agent"
      bind:value={agent.value}
      options={[{ value: '', label: 'All agents' }, ...studio.agentOptions]}
    />
    {#if session.value}
      <Button icon={X} onclick={() => (session.value = '')}>One session</Button>
    {/if}
  {/snippet}
  <Loaded resource={traces}>
    {#if traces.items.length > 0}
      <RunTable
        label="Traces"
        list={traces}
        href={({ id }) => link('tracing', id)}
        status={(trace) => trace.runStatus}
      />
    {:else}
      <NoRuns noun="traces" icon={ChartNoAxesGantt} filtered={Object.values(query).some(Boolean)} />
    {/if}
  </Loaded>
</Page>
