<script lang="ts">
import { api } from '$lib/api.ts'
import { Resource } from '$lib/data/resource.svelte.ts'
import RunPage from '$lib/pipelines/run-page.svelte'
import Loaded from '$lib/ui/loaded.svelte'

let { params } = $props()

const pipelineId = $derived(params.pipelineId)
const runId = $derived(params.runId)
const detail = new Resource((signal) => api.getPipeline({ pipelineId }, { signal }))
const record = new Resource((signal) => api.getPipelineRun({ pipelineId, runId }, { signal }), {
  live: ({ status }) => status !== 'success',
})
</script>

<Loaded resource={detail}>
  {#snippet children(pipeline)}
    <Loaded resource={record}>
      {#snippet children(run)}
        {#key run.runId}
          <RunPage {pipeline} {run} />
        {/key}
      {/snippet}
    </Loaded>
  {/snippet}
</Loaded>
