<script lang="ts">
import { link } from '$lib/links.ts'
import { runTitle } from '$lib/runs/describe.ts'
import { openRun } from '$lib/runs/open-run.ts'
import { ownPage } from '$lib/runs/own-page.ts'
import RunBody from '$lib/runs/run-body.svelte'
import RunControls from '$lib/runs/run-controls.svelte'
import Button from '$lib/ui/button.svelte'
import Loaded from '$lib/ui/loaded.svelte'
import Page from '$lib/ui/page.svelte'
import StatusBadge from '$lib/ui/status-badge.svelte'

let { params } = $props()

const runId = $derived(params.runId)
const resource = openRun(() => runId)
const run = $derived(resource.value)
</script>

<Page title={run ? runTitle(run) : 'Run'} crumbs={[{ label: 'Runs', href: link('runs') }]} flush>
  {#snippet meta()}
    {#if run}
      <StatusBadge status={run.status} />
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if run}
      {const own = $derived(ownPage(run))}
      <RunControls {run} />
      {#if own}
        <Button href={own.href}>{own.label}</Button>
      {/if}
      <Button href={link('tracing', run.traceId)}>Trace</Button>
    {/if}
  {/snippet}
  <Loaded {resource}
    >{#snippet children(run)}
      <RunBody {run} />
    {/snippet}</Loaded
  >
</Page>
