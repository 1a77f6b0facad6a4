<script lang="ts">
import { isActive } from '@greenroom/studio-types/views'
import Columns from '@lucide/svelte/icons/columns-2'
import Download from '@lucide/svelte/icons/download'
import { api } from '#lib/api.ts'
import { compareLink } from '#lib/forks/start-fork.ts'
import { link } from '#lib/links.ts'
import { runTitle } from '#lib/runs/describe.ts'
import { openRun } from '#lib/runs/open-run.ts'
import { ownPage } from '#lib/runs/own-page.ts'
import RunBody from '#lib/runs/run-body.svelte'
import RunControls from '#lib/runs/run-controls.svelte'
import Button from '#lib/ui/button.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'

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
      {#if run.kind === 'agent' && !isActive(run.status)}
        <Button
          variant="ghost"
          icon={Columns}
          label="Compare with other models"
          href={compareLink([runId])}
        />
        <Button
          variant="ghost"
          icon={Download}
          label="Export"
          href={api.url('exportRun', { runId })}
          download="run-{runId}.json"
        />
      {/if}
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
