<script lang="ts">
import FlaskConical from '@lucide/svelte/icons/flask-conical'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { describeTarget } from '#lib/evals/describe.ts'
import LastRun from '#lib/evals/last-run.svelte'
import { formatCount } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List, { type Column } from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'

const EXAMPLE = `const suite = defineEvalSuite({
  name: 'Capitals',
  target: agent,
  cases: [{ input: 'The capital of France?', expected: 'Paris' }],
  metrics: [contains()],
})
new Studio([agent], { evals: [suite] })`

const resource = new Resource((signal) => api.listEvals({}, { signal }))
const columns: Column[] = [
  { label: 'Suite', width: 'minmax(0, 2fr)' },
  { label: 'Target', optional: true },
  { label: 'Metrics', optional: true },
  { label: 'Cases', width: '56px', align: 'end', optional: true },
  { label: 'Last run', width: 'minmax(120px, 1fr)' },
]
</script>

<Page title="Evals" flush>
  <Loaded {resource}>
    {#snippet children({ evals })}
      {#if evals.length}
        <List
          label="Suites"
          items={evals}
          key={(suite) => suite.id}
          href={(suite) => link('evals', suite.id)}
          {columns}
        >
          {#snippet row(suite)}
            <span class="name">
              <span class="strong truncate">{suite.name}</span>
              <span class="muted small truncate">{suite.description}</span>
            </span>
            <span class="muted truncate">{describeTarget(suite)}</span>
            <span class="muted truncate">{suite.metricNames.join(', ')}</span>
            <span class="numeric">{formatCount(suite.caseCount)}</span>
            <LastRun evalId={suite.id} />
          {/snippet}
        </List>
      {:else}
        <EmptyState
          icon={FlaskConical}
          title="No eval suites"
          description="A suite runs cases through an agent and scores the answers. Choose “Keep as test” under an answer, or write one."
          code={EXAMPLE}
        />
      {/if}
    {/snippet}
  </Loaded>
</Page>

<style>
.name {
  display: grid;
}
</style>
