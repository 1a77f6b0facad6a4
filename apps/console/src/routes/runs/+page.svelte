<script lang="ts">
import type { RunKind } from '@greenroom/studio-types'
import CirclePlay from '@lucide/svelte/icons/circle-play'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import ImportButton from '#lib/forks/import-button.svelte'
import { KIND_NAMES, RUN_STATUSES } from '#lib/runs/describe.ts'
import NoRuns from '#lib/runs/no-runs.svelte'
import RunList from '#lib/runs/run-list.svelte'
import FilterSelect from '#lib/ui/filter-select.svelte'
import Page from '#lib/ui/page.svelte'
import SearchInput from '#lib/ui/search-input.svelte'

const search = new QueryParam('q')
const status = new QueryParam('status')
const kind = new QueryParam('kind')

const isKind = (name: string): name is RunKind => Object.hasOwn(KIND_NAMES, name)
const query = $derived({
  q: search.given,
  status: RUN_STATUSES.find((name) => name === status.value),
  kind: isKind(kind.value) ? kind.value : undefined,
})
</script>

<Page title="Runs" flush>
  {#snippet actions()}
    <ImportButton />
  {/snippet}
  {#snippet toolbar()}
    <SearchInput label="Search runs" bind:value={search.value} />
    <FilterSelect label="Status" param={status} options={RUN_STATUSES} />
    <FilterSelect
      label="Kind"
      param={kind}
      options={Object.entries(KIND_NAMES).map(([value, label]) => ({ value, label }))}
    />
  {/snippet}
  <RunList {query}>
    {#snippet empty()}
      <NoRuns noun="runs" icon={CirclePlay} filtered={Object.values(query).some(Boolean)} />
    {/snippet}
  </RunList>
</Page>
