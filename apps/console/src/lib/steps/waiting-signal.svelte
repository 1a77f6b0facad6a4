<!-- @component Where a step agent's run stands, with the form for its signal while it waits for one. -->
<script lang="ts">
import Loaded from '#lib/ui/loaded.svelte'
import { stepRunLink } from './links.ts'
import { openStepRun } from './open-step-run.ts'
import RunWait from './run-wait.svelte'

let { runId }: { runId: string } = $props()

const id = $derived(runId)
const resource = openStepRun(() => id)
</script>

<Loaded {resource}>
  {#snippet children({ run, agent })}
    <RunWait {run} {agent} />
    <p><a class="link" href={stepRunLink(run.agent, run.runId)}>Open the graph and attempts</a></p>
  {/snippet}
</Loaded>
