<script lang="ts">
import { api } from '#lib/api.ts'
import { pagesOf } from '#lib/data/paged.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { describeTarget } from '#lib/evals/describe.ts'
import KeptCases from '#lib/evals/kept-cases.svelte'
import RunHistory from '#lib/evals/run-history.svelte'
import RunSuiteButton from '#lib/evals/run-suite-button.svelte'
import ScoreChart from '#lib/evals/score-chart.svelte'
import SuitePreview from '#lib/evals/suite-preview.svelte'
import { formatCount } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import Button from '#lib/ui/button.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'
import { goto } from '$app/navigation'

let { params } = $props()

const evalId = $derived(params.evalId)
const resource = new Resource((signal) => api.getEval({ evalId }, { signal }))
const history = pagesOf(
  (cursor, signal) => api.listEvalRuns({ evalId, cursor, limit: 20 }, { signal }),
  (page) => page.runs,
  { live: true, keep: false },
)
const finished = $derived(history.items.filter((run) => run.status === 'completed').reverse())
</script>

<Page title={resource.value?.name ?? evalId} crumbs={[{ label: 'Evals', href: link('evals') }]}>
  {#snippet actions()}
    {#if resource.value}
      <RunSuiteButton suiteId={evalId} />
    {/if}
  {/snippet}
  <Loaded {resource}>
    {#snippet children(suite)}
      <div class="stack">
        {#if suite.description}
          <p class="muted">{suite.description}</p>
        {/if}
        <Facts
          inline
          facts={[
            { label: 'Target', value: describeTarget(suite) },
            { label: 'Cases', value: formatCount(suite.caseCount) },
            { label: 'Trials', value: suite.trials },
            { label: 'At a time', value: suite.concurrency },
          ]}
        />
      </div>
      {#if finished.length > 1}
        <Section title="Scores over time" hint="The share of cases that passed"
          ><ScoreChart runs={finished} /></Section
        >
      {/if}
      <Section title="Runs">
        <Loaded resource={history}>
          {#snippet children({ items, nextCursor })}
            {#if items.length}
              <RunHistory runs={items} />
            {:else}
              <p class="faint">This suite has not been run yet.</p>
            {/if}
            {#if nextCursor}
              <div><Button onclick={history.more}>Show older runs</Button></div>
            {/if}
          {/snippet}
        </Loaded>
      </Section>
      <SuitePreview {suite} />
      {#if suite.keptFor}
        <KeptCases
          agentId={suite.keptFor}
          ondeleted={(left) => (left ? resource.refresh() : goto(link('evals')))}
        />
      {/if}
    {/snippet}
  </Loaded>
</Page>
