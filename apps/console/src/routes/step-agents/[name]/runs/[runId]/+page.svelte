<script lang="ts">
import { link } from '#lib/links.ts'
import { openStepRun } from '#lib/steps/open-step-run.ts'
import RunPage from '#lib/steps/run-page.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import { page } from '$app/state'

const runId = $derived(page.params.runId ?? '')
const resource = openStepRun(() => runId)
</script>

{#if resource.value}
  {#key resource.value.run.runId}
    <Loaded {resource}><RunPage run={resource.value.run} agent={resource.value.agent} /></Loaded>
  {/key}
{:else}
  <Page title="Run" crumbs={[{ label: 'Step agents', href: link('step-agents') }]} flush
    ><Loaded {resource} /></Page
  >
{/if}
