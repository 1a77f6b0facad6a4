<script lang="ts">
import { link } from '#lib/links.ts'
import { runTitle } from '#lib/runs/describe.ts'
import { openRun } from '#lib/runs/open-run.ts'
import RunBody from '#lib/runs/run-body.svelte'
import RunControls from '#lib/runs/run-controls.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'

let { runId }: { runId: string } = $props()

const resource = openRun(() => runId)
</script>

<Loaded {resource}>
  {#snippet children(run)}
    <header class="row">
      <a class="strong truncate" href={link('runs', run.id)}>{runTitle(run)}</a>
      <StatusBadge status={run.status} />
      <span class="grow"></span>
      <RunControls {run} />
    </header>
    <RunBody {run} />
  {/snippet}
</Loaded>

<style>
header {
  flex: none;
  height: 38px;
  padding: 10px var(--gutter) 0;
}
</style>
