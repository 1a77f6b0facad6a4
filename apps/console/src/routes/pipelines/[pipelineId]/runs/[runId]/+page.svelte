<script lang="ts">
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { link } from '#lib/links.ts'
import RunPage from '#lib/pipelines/run-page.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'

let { params } = $props()

const pipelineId = $derived(params.pipelineId)
const runId = $derived(params.runId)
const detail = new Resource((signal) => api.getPipeline({ pipelineId }, { signal }))
const record = new Resource((signal) => api.getPipelineRun({ pipelineId, runId }, { signal }), {
  live: ({ status }) => status !== 'success',
})
</script>

{#if detail.value && record.value}
  {#key record.value.runId}
    <Loaded resource={record}><RunPage pipeline={detail.value} run={record.value} /></Loaded>
  {/key}
{:else}
  <Page title="Run" crumbs={[{ label: 'Pipelines', href: link('pipelines') }]} flush>
    <Loaded resource={detail}><Loaded resource={record} /></Loaded>
  </Page>
{/if}
