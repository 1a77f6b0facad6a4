<script lang="ts">
import type { EvalRow } from '@greenroom/studio-types'
import X from '@lucide/svelte/icons/x'
import { api } from '#lib/api.ts'
import { Paged } from '#lib/data/paged.svelte.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import CaseDetail from '#lib/evals/case-detail.svelte'
import CaseGrid from '#lib/evals/case-grid.svelte'
import { comparisonLink, previousRun } from '#lib/evals/describe.ts'
import RunSuiteButton from '#lib/evals/run-suite-button.svelte'
import RunSummary from '#lib/evals/run-summary.svelte'
import { formatDateTime } from '#lib/format.ts'
import { link, withQuery } from '#lib/links.ts'
import RunControls from '#lib/runs/run-controls.svelte'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Notice from '#lib/ui/notice.svelte'
import Page from '#lib/ui/page.svelte'
import SearchInput from '#lib/ui/search-input.svelte'
import Select from '#lib/ui/select.svelte'
import Split from '#lib/ui/split.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import { page } from '$app/state'

const OUTCOMES = [
  { value: '', label: 'All cases' },
  { value: 'fail', label: 'Failed' },
  { value: 'invalid', label: 'Invalid' },
  { value: 'pass', label: 'Passed' },
] as const

let { params } = $props()

const evalId = $derived(params.evalId)
const runId = $derived(params.runId)
const search = new QueryParam('q')
const filter = new QueryParam('outcome')
const selected = new QueryParam('case')

const resource = new Resource((signal) => api.getEvalRun({ evalId, runId }, { signal }), {
  live: ({ status }) => status !== 'completed',
})
const run = $derived(resource.value)
const history = new Resource((signal) => api.listEvalRuns({ evalId }, { signal }))
const previous = $derived(run && previousRun(run, history.value?.runs ?? []))

const cases = new Paged(async (cursor, signal) => {
  const outcome = OUTCOMES.find(({ value }) => value === filter.value)?.value || undefined
  const query = { evalId, runId, outcome, q: search.given, cursor, limit: 500 }
  const { cases, nextCursor } = await api.listEvalCases(query, { signal })
  return { items: cases, nextCursor }
})
// The grid loads again only when the run has more results.
const done = $derived(run?.summary.cases.total)
$effect(() => {
  if (done) cases.refresh()
})

function caseLink({ index }: EvalRow): string {
  return withQuery(page.url.pathname, { ...Object.fromEntries(page.url.searchParams), case: String(index) })
}
</script>

<Page
  title={run ? formatDateTime(run.startedAt) : 'Eval run'}
  crumbs={[{ label: run?.summary.name ?? evalId, href: link('evals', evalId) }]}
  flush
>
  {#snippet actions()}
    {#if run}
      <RunControls {run} />
      {#if run.status === 'completed' || run.status === 'cancelled'}
        <RunSuiteButton suiteId={evalId} label="Run again" />
      {/if}
    {/if}
  {/snippet}
  {#snippet toolbar()}
    <SearchInput label="Search cases" bind:value={search.value} />
    <Select label="Result" options={OUTCOMES} bind:value={filter.value} />
    {#if run && previous}
      <Button href={comparisonLink(run, previous)}>Compare</Button>
    {/if}
    {#if run}
      <StatusBadge status={run.status} />
    {/if}
  {/snippet}
  <Loaded {resource}>
    {#snippet children(run)}
      <div class={['summary stack', { 'wide-only': selected.given }]}>
        {#if run.error}
          <Notice tone="danger">{run.error.message}</Notice>
        {/if}
        <RunSummary {run} />
      </div>
      <Split
        columns={selected.given ? 'minmax(0, 1fr) min(420px, 45%)' : 'minmax(0, 1fr) 0'}
        open={Boolean(selected.given)}
        onback={() => (selected.value = '')}
      >
        {#snippet start()}
          <Loaded resource={cases}>
            {#snippet children({ items })}
              {#if items.length}
                <CaseGrid
                  rows={items}
                  summary={run.summary}
                  selected={selected.value}
                  href={caseLink}
                  onend={cases.more}
                />
              {:else}
                <EmptyState title={done ? 'No case matches' : 'No case has finished'} />
              {/if}
            {/snippet}
          </Loaded>
        {/snippet}
        {#snippet end()}
          {#if selected.given}
            <section class="pad scroll grow" aria-label="Case">
              <CaseDetail {evalId} {runId} index={selected.value}>
                <span class="wide-only"
                  ><Button
                    variant="ghost"
                    icon={X}
                    label="Close"
                    onclick={() => (selected.value = '')}
                  /></span
                >
              </CaseDetail>
            </section>
          {/if}
        {/snippet}
      </Split>
    {/snippet}
  </Loaded>
</Page>

<style>
.summary {
  padding: 10px var(--gutter) 14px;
  border-bottom: 1px solid var(--border);
}
</style>
