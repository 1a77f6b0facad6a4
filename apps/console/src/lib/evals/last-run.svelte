<script lang="ts">
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { errorMessage } from '#lib/format.ts'
import Time from '#lib/ui/time.svelte'
import OutcomeBar from './outcome-bar.svelte'

let { evalId }: { evalId: string } = $props()

const history = new Resource((signal) => api.listEvalRuns({ evalId, limit: 1 }, { signal }), { live: true })
const run = $derived(history.value?.runs[0])
</script>

<div class="stack tight small">
  {#if run}
    <span class="row">
      <span class="grow numeric">{run.summary.cases.passed} of {run.summary.caseCount} passed</span>
      <span class="wide-only"><Time at={run.startedAt} /></span>
    </span>
    <OutcomeBar summary={run.summary} />
  {:else if history.error}
    <span class="danger truncate">{errorMessage(history.error)}</span>
  {:else if history.value}
    <span class="faint">Never run</span>
  {/if}
</div>
