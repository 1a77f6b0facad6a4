<script lang="ts">
import ChartNoAxesGantt from '@lucide/svelte/icons/chart-no-axes-gantt'
import X from '@lucide/svelte/icons/x'
import { api } from '#lib/api.ts'
import { pagesOf } from '#lib/data/paged.svelte.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { link } from '#lib/links.ts'
import NoRuns from '#lib/runs/no-runs.svelte'
import RunTable from '#lib/runs/run-table.svelte'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import FilterSelect from '#lib/ui/filter-select.svelte'
import Page from '#lib/ui/page.svelte'
import SearchInput from '#lib/ui/search-input.svelte'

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
const traces = pagesOf(
  (cursor, signal) => api.listTraces({ ...query, cursor }, { signal }),
  (page) => page.traces,
)
</script>

<Page title="Traces" flush>
  {#snippet toolbar()}
    <SearchInput label="Search traces" bind:value={search.value} />
    <FilterSelect label="Status" param={status} options={STATUSES} />
    <FilterSelect label="Agent" param={agent} options={studio.agentOptions} />
    {#if session.value}
      <Button icon={X} onclick={() => (session.value = '')}>One session</Button>
    {/if}
  {/snippet}
  <RunTable
    label="Traces"
    list={traces}
    href={({ id }) => link('tracing', id)}
    status={(trace) => trace.runStatus}
  >
    {#snippet empty()}
      <NoRuns noun="traces" icon={ChartNoAxesGantt} filtered={Object.values(query).some(Boolean)} />
    {/snippet}
  </RunTable>
</Page>
