<script lang="ts">
import { page } from '$app/state'
import { openStepRun } from '$lib/steps/open-step-run.ts'
import RunPage from '$lib/steps/run-page.svelte'
import Loaded from '$lib/ui/loaded.svelte'

const runId = $derived(page.params.runId ?? '')
const resource = openStepRun(() => runId)
</script>

<Loaded {resource}>
  {#snippet children({ run, agent })}
    {#key run.runId}
      <RunPage {run} {agent} />
    {/key}
  {/snippet}
</Loaded>
