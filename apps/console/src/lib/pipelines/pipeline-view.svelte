<!-- @component A pipeline's graph over its history. The panel shows the chosen stage, or else `children`. -->
<script lang="ts">
import type { StudioPipelineDetail, StudioPipelineLogEntry } from '@greenroom/studio-types'
import ArrowLeft from '@lucide/svelte/icons/arrow-left'
import type { Snippet } from 'svelte'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import GraphView from '#lib/graph/graph-view.svelte'
import StepLayout from '#lib/steps/step-layout.svelte'
import Button from '#lib/ui/button.svelte'
import LogList from '#lib/ui/log-list.svelte'
import Tabs from '#lib/ui/tabs.svelte'
import { drawPipeline } from './pipeline-graph.ts'
import PipelineLog from './pipeline-log.svelte'
import RunHistory from './run-history.svelte'
import StageDetail from './stage-detail.svelte'
import type { StageRun } from './stage-log.ts'

interface Props {
  pipeline: StudioPipelineDetail
  runId?: string
  stages?: ReadonlyMap<string, StageRun>
  /** The run's own lines. Without a run, the log of all runs shows. */
  log?: StudioPipelineLogEntry[]
  children: Snippet
}

let { pipeline, runId, stages, log, children }: Props = $props()

const LISTS = [
  { value: 'history', label: 'History' },
  { value: 'log', label: 'Log' },
]

const listed = new QueryParam('list', 'history')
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
    <Tabs tabs={LISTS} bind:value={listed.value}>
      {#if listed.value !== 'log'}
        <RunHistory pipelineId={pipeline.id} selected={runId} />
      {:else if log}
        <LogList entries={log} />
      {:else}
        <PipelineLog pipelineId={pipeline.id} />
      {/if}
    </Tabs>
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
