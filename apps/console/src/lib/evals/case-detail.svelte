<script lang="ts">
import type { EvalCaseResult, EvalTrial } from '@greenroom/studio-types'
import type { Snippet } from 'svelte'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatCount, formatDuration } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import Button from '#lib/ui/button.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import { statusTone } from '#lib/ui/tone.ts'
import ValueView from '#lib/ui/value-view.svelte'
import MetricCell from './metric-cell.svelte'

interface Props {
  evalId: string
  runId: string
  index: string
  /** Buttons beside the heading. */
  children?: Snippet
}

let { evalId, runId, index, children: buttons }: Props = $props()

const resource = new Resource((signal) => api.getEvalCase({ evalId, runId, index }, { signal }))
let chosenRunId: string | undefined = $state()

function shownTrial(result: EvalCaseResult): EvalTrial {
  const find = (id: string | undefined) => result.trials?.find((trial) => trial.runId === id)
  return find(chosenRunId) ?? find(result.runId) ?? result
}

/** An agent's plain answer reads better as text than as `{ "output": … }`. */
function unwrap(output: unknown): unknown {
  const entries = Object.entries(output && typeof output === 'object' ? output : {})
  return entries.length === 1 && entries[0]?.[0] === 'output' ? entries[0][1] : output
}
</script>

{#snippet value(title: string, content: unknown)}
  {#if content !== undefined}
    <Section {title}><ValueView value={content} name={title.toLowerCase()} /></Section>
  {/if}
{/snippet}

<Loaded {resource}>
  {#snippet children(result)}
    {const trial = $derived(shownTrial(result))}
    <div class="stack">
      <div class="row">
        <StatusBadge status={result.outcome} />
        <h2 class="grow truncate mono">{result.case.id}</h2>
        <Button href={link('tracing', trial.traceId)}>Trace</Button>
        {@render buttons?.()}
      </div>
      {#if result.trials}
        <Section title="Trials" hint="{result.passedTrials} of {result.trials.length} passed">
          <div class="row wrap">
            {#each result.trials as each, position (each.runId)}
              <Button
                size="sm"
                variant={each === trial ? 'default' : 'ghost'}
                aria-pressed={each === trial}
                onclick={() => (chosenRunId = each.runId)}
              >
                <span class="trial" data-tone={statusTone(each.outcome)}>{position + 1}: {each.outcome}</span>
              </Button>
            {/each}
          </div>
        </Section>
      {/if}
      {#if trial.targetError}
        <Notice tone="danger"
          ><span class="prewrap">{trial.targetError.name}: {trial.targetError.message}</span></Notice
        >
      {:else}
        <Section title="Metrics">
          {#each trial.metrics as { metricName, outcome, ...metric } (metricName)}
            <div class="metric">
              <MetricCell cell={{ ...metric, name: metricName, outcome: outcome.outcome }} trials={1} />
              <span>
                {metricName}
                {#if !metric.required}
                  <span class="faint small">optional</span>
                {/if}
              </span>
              {#if outcome.reason ?? outcome.comment}
                <p class="muted small prewrap">{outcome.reason ?? outcome.comment}</p>
              {/if}
            </div>
          {/each}
        </Section>
      {/if}
      {@render value('Input', result.case.input)}
      {@render value('Output', unwrap(trial.output))}
      {@render value('Expected', result.case.expected)}
      {@render value('Expected tools', result.case.expectedTools)}
      {@render value('Context', result.case.retrievalContext ?? result.case.context)}
      {@render value('Metadata', result.case.metadata)}
      <Facts
        inline
        facts={[
          { label: 'Time', value: formatDuration(trial.durationMs) },
          { label: 'Target tokens', value: formatCount(trial.usage.target.totalTokens) },
          { label: 'Judge tokens', value: formatCount(trial.usage.evaluation.totalTokens) },
        ]}
      />
    </div>
  {/snippet}
</Loaded>

<style>
.metric {
  display: grid;
  grid-template-columns: 60px minmax(0, 1fr);
  align-items: center;
  gap: 0 10px;
}
.metric p {
  grid-column: 2;
}
.trial {
  color: var(--tone);
}
</style>
