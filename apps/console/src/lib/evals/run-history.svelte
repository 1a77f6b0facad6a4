<script lang="ts">
import type { StudioEvalRun } from '@greenroom/studio-types'
import { formatDateTime, formatDuration } from '#lib/format.ts'
import StatusBadge from '#lib/ui/status-badge.svelte'
import { comparisonLink, previousRun, runLink } from './describe.ts'
import OutcomeBar from './outcome-bar.svelte'

let { runs }: { runs: StudioEvalRun[] } = $props()
</script>

<div class="card scroll">
  <table>
    <thead>
      <tr>
        <th>Started</th>
        <th class="wide-only">Status</th>
        <th>Passed</th>
        <th class="wide-only" aria-label="Share"></th>
        <th class="wide-only">Time</th>
        <th>Changes</th>
      </tr>
    </thead>
    <tbody>
      {#each runs as run (run.id)}
        {const previous = $derived(previousRun(run, runs))}
        <tr>
          <td><a class="link" href={runLink(run)}>{formatDateTime(run.startedAt)}</a></td>
          <td class="wide-only"><StatusBadge status={run.status} /></td>
          <td class="numeric">{run.summary.cases.passed} of {run.summary.caseCount}</td>
          <td class="bar wide-only"><OutcomeBar summary={run.summary} /></td>
          <td class="wide-only muted numeric">{formatDuration(run.durationMs)}</td>
          <td>
            {#if previous}
              <a class="link" href={comparisonLink(run, previous)}>Compare</a>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
td {
  vertical-align: middle;
}
.numeric {
  white-space: nowrap;
}
.bar {
  width: 30%;
}
</style>
