<script lang="ts">
import type { JsonValue } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import SchemaForm from '#lib/form/schema-form.svelte'
import { link } from '#lib/links.ts'
import PipelineView from '#lib/pipelines/pipeline-view.svelte'
import { openNewRun } from '#lib/pipelines/start-run.ts'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'

let { params } = $props()

const pipelineId = $derived(params.pipelineId)
const resource = new Resource((signal) => api.getPipeline({ pipelineId }, { signal }))
const start = (input: JsonValue) =>
  openNewRun(pipelineId, (options) => api.runPipeline({ pipelineId, input, stream: true }, options))
</script>

<Page
  title={resource.value?.name ?? pipelineId}
  crumbs={[{ label: 'Pipelines', href: link('pipelines') }]}
  flush
>
  <Loaded {resource}>
    {#snippet children(pipeline)}
      <PipelineView {pipeline}>
        {#if pipeline.description}
          <p class="muted">{pipeline.description}</p>
        {/if}
        <Section title="Run"><SchemaForm schema={pipeline.inputSchema} onsubmit={start} /></Section>
      </PipelineView>
    {/snippet}
  </Loaded>
</Page>
