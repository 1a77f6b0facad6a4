<script lang="ts">
import type { StudioPipelineDetail, StudioPipelineRunRecord } from '@greenroom/studio-types'
import RotateCw from '@lucide/svelte/icons/rotate-cw'
import { untrack } from 'svelte'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { formatDateTime, formatDuration, gist } from '#lib/format.ts'
import { link, withQuery } from '#lib/links.ts'
import { LiveLog } from '#lib/runs/live-log.svelte.ts'
import RunControls from '#lib/runs/run-controls.svelte'
import RunPauses from '#lib/runs/run-pauses.svelte'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Facts from '#lib/ui/facts.svelte'
import Notice from '#lib/ui/notice.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import { failureOf } from './failure.ts'
import PipelineView from './pipeline-view.svelte'
import { StageLog } from './stage-log.ts'
import { openNewRun, pipelineRunLink } from './start-run.ts'

let { pipeline, run }: { pipeline: StudioPipelineDetail; run: StudioPipelineRunRecord } = $props()

const { runId, pipelineId } = untrack(() => run)
const endedAt = $derived(run.endedAt)
const live = new LiveLog(runId, new StageLog(), () => endedAt)
const stages = $derived(new Map(live.current.log.stages))
const traceId = $derived(live.current.log.traceId)
const replay = new Action(() =>
  openNewRun(pipelineId, (options) => api.replayPipelineRun({ pipelineId, runId, stream: true }, options)),
)
// A stage starts after those that hold it, so the last to have failed is the cause.
const failed = $derived([...stages.values()].findLast(({ status }) => status === 'failed')?.start)
const replayOf = $derived(typeof run.metadata?.replayOf === 'string' ? run.metadata.replayOf : undefined)
const crumbs = $derived([
  { label: 'Pipelines', href: link('pipelines') },
  { label: pipeline.name ?? pipelineId, href: link('pipelines', pipelineId) },
])
</script>

<Page title={gist(run.input) || 'Run'} {crumbs} flush>
  {#snippet meta()}
    <StatusBadge status={run.runStatus ?? run.status} />
  {/snippet}
  {#snippet actions()}
    {#if run.runStatus}
      <RunControls run={{ id: runId, kind: 'pipeline', status: run.runStatus }} />
    {/if}
    {#if run.status !== 'running'}
      <Button icon={RotateCw} busy={replay.pending} onclick={() => replay.run()}>Replay</Button>
    {/if}
    {#if traceId}
      <Button href={link('tracing', traceId)}>Trace</Button>
    {/if}
  {/snippet}

  <PipelineView {pipeline} {runId} {stages} log={[...live.current.log.lines]}>
    <ErrorNote error={replay.error ?? (run.runStatus && live.error)} />
    <Facts
      inline
      facts={[
        { label: 'Started', value: formatDateTime(run.startedAt) },
        { label: 'Time', value: run.durationMs === undefined ? undefined : formatDuration(run.durationMs) },
        {
          label: 'Failed at',
          value: failed?.node.label,
          href: withQuery(pipelineRunLink(pipelineId, runId), { stage: failed?.path ?? '' }),
        },
        {
          label: 'Replay of',
          value: replayOf && 'An earlier run',
          href: pipelineRunLink(pipelineId, replayOf ?? ''),
        },
      ]}
    />
    {#if run.error}
      <Notice tone="danger"><span class="prewrap">{failureOf(run)}</span></Notice>
    {/if}
    <RunPauses {runId} />
    <Section title="Input"><ValueView value={run.input} name="input" /></Section>
    {#if run.output !== undefined}
      <Section title="Output"><ValueView value={run.output} name="output" /></Section>
    {/if}
  </PipelineView>
</Page>
