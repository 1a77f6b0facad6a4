<script lang="ts">
import type { EvalComparison, EvalPair, EvalRow, StudioEvalRun } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Paged } from '#lib/data/paged.svelte.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import CaseDetail from '#lib/evals/case-detail.svelte'
import { CHANGE_TONES, previousRun, runLink } from '#lib/evals/describe.ts'
import PairList from '#lib/evals/pair-list.svelte'
import RunSummary from '#lib/evals/run-summary.svelte'
import { formatDateTime } from '#lib/format.ts'
import { link, withQuery } from '#lib/links.ts'
import Badge from '#lib/ui/badge.svelte'
import Dialog from '#lib/ui/dialog.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import ErrorState from '#lib/ui/error-state.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'
import Select from '#lib/ui/select.svelte'
import { page } from '$app/state'

let { params } = $props()

const evalId = $derived(params.evalId)
const runId = $derived(params.runId)
const chosen = new QueryParam('baseline')
const selected = new QueryParam('case')

const history = new Resource((signal) => api.listEvalRuns({ evalId, limit: 100 }, { signal }))
const others = $derived(history.value?.runs.filter(({ id }) => id !== runId) ?? [])
const current = new Resource((signal) => api.getEvalRun({ evalId, runId }, { signal }), {
  live: ({ status }) => status !== 'completed',
})
const baselineId = $derived(chosen.given ?? (current.value && previousRun(current.value, others)?.id) ?? '')
const baseline = new Resource(async (signal) =>
  baselineId ? api.getEvalRun({ evalId, runId: baselineId }, { signal }) : undefined,
)

let counts: Partial<EvalComparison['counts']> = $state({})
const pairs = new Paged(async (cursor, signal) => {
  if (!baselineId) return { items: [] }
  const answer = await api.compareEvalRuns(
    { evalId, runId, baseline: baselineId, cursor, limit: 1000 },
    { signal },
  )
  counts = answer.counts
  return { items: answer.pairs, nextCursor: answer.nextCursor }
})
const done = $derived(current.value?.summary.cases.total)
$effect(() => {
  if (done) pairs.refresh()
})
const pair = $derived(pairs.items.find(({ id }) => id === selected.value))

const describe = ({ startedAt, summary }: StudioEvalRun): string =>
  `${formatDateTime(startedAt)}: ${summary.cases.passed} of ${summary.caseCount} passed`
const pairLink = ({ id }: EvalPair): string =>
  withQuery(page.url.pathname, { baseline: baselineId, case: id })
</script>

{#snippet overview(title: string, run: StudioEvalRun | undefined)}
  <div>
    {#if run}
      <Section {title}>
        {#snippet actions()}
          <a class="link small" href={runLink(run)}>{formatDateTime(run.startedAt)}</a>
        {/snippet}
        <RunSummary {run} />
      </Section>
    {/if}
  </div>
{/snippet}

{#snippet detail(title: string, id: string, row: EvalRow | undefined)}
  <Section {title}>
    {#if row}
      <CaseDetail {evalId} runId={id} index={String(row.index)} />
    {:else}
      <p class="faint">This run has no result for the case.</p>
    {/if}
  </Section>
{/snippet}

<Page
  title="Comparison"
  crumbs={[
    { label: 'Evals', href: link('evals') },
    { label: current.value?.summary.name ?? evalId, href: link('evals', evalId) },
  ]}
  flush
>
  {#snippet toolbar()}
    <span class="muted">Baseline</span>
    <Select
      label="Baseline"
      value={baselineId}
      options={others.map((run) => ({ value: run.id, label: describe(run) }))}
      onchange={(id) => (chosen.value = id)}
    />
    {#each Object.entries(CHANGE_TONES) as [change, tone] (change)}
      {const count = $derived(Reflect.get(counts, change))}
      {#if count}
        <Badge {tone}>{count} {change}</Badge>
      {/if}
    {/each}
  {/snippet}
  <div class="overview wide-only">
    <div class="sides">
      {@render overview('Baseline', baseline.value)}
      {@render overview('This run', current.value)}
    </div>
  </div>
  <Loaded resource={pairs}>
    {#snippet children({ items })}
      {#if items.length}
        <PairList pairs={items} href={pairLink} onend={pairs.more} />
      {:else if current.error || history.error}
        <ErrorState
          error={current.error ?? history.error}
          onretry={() => Promise.all([current.refresh(), history.refresh()])}
        />
      {:else}
        <EmptyState
          title="Nothing to compare"
          description="Choose another run of this suite as the baseline."
        />
      {/if}
    {/snippet}
  </Loaded>
</Page>

<Dialog
  bind:open={() => Boolean(pair), () => (selected.value = '')}
  title="Case {pair?.id ?? ''}"
  width={1040}
>
  <div class="sides scroll">
    {@render detail('Baseline', baselineId, pair?.baseline)}
    {@render detail('This run', runId, pair?.current)}
  </div>
</Dialog>

<style>
.overview {
  padding: 10px var(--gutter) 14px;
  border-bottom: 1px solid var(--border);
}
.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
  gap: 28px;
}
</style>
