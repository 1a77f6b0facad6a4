<script lang="ts">
import type { StudioEvalSuiteConfig } from '@greenroom/studio-types'
import { plural, preview } from '#lib/format.ts'
import Badge from '#lib/ui/badge.svelte'
import Section from '#lib/ui/section.svelte'

let { suite }: { suite: StudioEvalSuiteConfig } = $props()

const { casePreviews = [], metricSummaries = [], caseCount } = $derived(suite)
</script>

<Section title="Metrics">
  <div class="row wrap">
    {#each metricSummaries as { name, threshold, direction, required } (name)}
      {const bound = $derived(
        threshold === undefined ? '' : ` ${direction === 'lower_is_better' ? '≤' : '≥'} ${threshold}`,
      )}
      <Badge>{name}{bound}{required ? '' : ' (optional)'}</Badge>
    {/each}
  </div>
</Section>
{#if !suite.keptFor}
  <Section
    title="Cases"
    hint={casePreviews.length < caseCount
      ? `The first ${casePreviews.length} of ${plural(caseCount, 'case')}`
      : undefined}
  >
    <div class="card scroll">
      <table>
        <thead>
          <tr>
            <th>Id</th>
            <th>Input</th>
            <th>Expected</th>
          </tr>
        </thead>
        <tbody>
          {#each casePreviews as { id, input, expected } (id)}
            <tr>
              <td class="mono small muted">{id}</td>
              <td>{preview(input)}</td>
              <td class="muted">{expected === undefined ? '' : preview(expected)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </Section>
{/if}
