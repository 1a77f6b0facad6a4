<!-- @component A pipeline's graph over its history. The panel shows the chosen stage, or else `children`. -->
<script lang="ts">
import type { StudioPipelineDetail } from '@greenroom/studio-types'
import ArrowLeft from '@lucide/svelte/icons/arrow-left'
import type { Snippet } from 'svelte'
import { QueryParam } from '$lib/data/query-param.svelte.ts'
import GraphView from '$lib/graph/graph-view.svelte'
import StepLayout from '$lib/steps/step-layout.svelte'
import Button from '$lib/ui/button.svelte'
import { drawPipeline } from './pipeline-graph.ts'
import RunHistory from './run-history.svelte'
import StageDetail from './stage-detail.svelte'
import type { StageRun } from './stage-log.ts'

interface Props {
  pipeline: StudioPipelineDetail
  runId?: string
  stages?: ReadonlyMap<string, StageRun>
  children: Snippet
}

let { pipeline, runId, stages, children }: Props = $props()

const chosen = new QueryParam('stage')
const drawing = $derived(drawPipeline(pipeline.graph, stages))
const run = $derived(stages?.get(chosen.value))
const node = $derived(drawing.stages.get(chosen.value) ?? run?.start.node)
</script>

<StepLayout>
  {#snippet graph()}
    <GraphView
      label="Stages"
      nodes={drawing.nodes}
      edges={drawing.edges}
      selected={chosen.value}
      onselect={(path) => (chosen.value = path === chosen.value ? '' : path)}
    />
  {/snippet}
  {#snippet list()}
    <RunHistory pipelineId={pipeline.id} selected={runId} />
  {/snippet}
  {#if node}
    <div>
      <Button size="sm" variant="ghost" icon={ArrowLeft} onclick={() => (chosen.value = '')}
        >{runId ? 'Whole run' : 'Run form'}</Button
      >
    </div>
    <StageDetail {node} {run} />
  {:else}
    {@render children()}
  {/if}
</StepLayout>
