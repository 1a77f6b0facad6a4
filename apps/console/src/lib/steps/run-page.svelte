<script lang="ts">
import type { StepRun, StudioStepAgent } from '@greenroom/studio-types'
import { isActive } from '@greenroom/studio-types/views'
import { untrack } from 'svelte'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { gist } from '#lib/format.ts'
import GraphView from '#lib/graph/graph-view.svelte'
import { link } from '#lib/links.ts'
import { LiveLog } from '#lib/runs/live-log.svelte.ts'
import Button from '#lib/ui/button.svelte'
import Confirm from '#lib/ui/confirm.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Notice from '#lib/ui/notice.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import AttemptDetail from './attempt-detail.svelte'
import AttemptList from './attempt-list.svelte'
import { AttemptLog } from './attempt-log.ts'
import ResumeDialog from './resume-dialog.svelte'
import RunWait from './run-wait.svelte'
import { nodeIdOf, stepGraph, stepNameOf } from './step-graph.ts'
import StepLayout from './step-layout.svelte'

/** A capability's job has no `agent`. */
let { run, agent }: { run: StepRun; agent?: StudioStepAgent } = $props()

const runId = untrack(() => run.runId)
const phase = $derived(isActive(run.status) || run.stepOrder)
const live = new LiveLog(runId, new AttemptLog(), () => phase)

const chosen = new QueryParam('attempt')
const attempts = $derived([...live.current.log.attempts])
const selected = $derived(
  attempts.find(({ start }) => String(start.stepOrder) === chosen.value) ?? attempts.at(-1),
)

function selectStep(nodeId: string) {
  const last = live.current.log.steps.get(stepNameOf(nodeId))?.last
  if (last) chosen.value = String(last.start.stepOrder)
}

const hasEnded = $derived(run.status === 'completed' || run.status === 'failed')
let isCancelling = $state(false)
let isResuming = $state(false)
const retry = new Action(() => api.resumeStepRun({ runId }))
const crumbs = $derived([
  { label: 'Step agents', href: link('step-agents') },
  ...(agent ? [{ label: agent.name, href: link('step-agents', agent.name) }] : []),
])
</script>

<Page title={gist(run.title) || `Run ${runId.slice(-6)}`} {crumbs} flush>
  {#snippet meta()}
    <StatusBadge status={run.status} />
  {/snippet}
  {#snippet actions()}
    <span class="wide-only"><Button variant="ghost" href={link('runs', runId)}>Details</Button></span>
    {#if run.parentId}
      <Button variant="ghost" href={link('runs', run.parentId)}>Parent run</Button>
    {/if}
    {#if agent && (run.status === 'failed' || run.waiting?.missingStep)}
      <Button onclick={() => (isResuming = true)}>Resume from…</Button>
    {/if}
    {#if run.status === 'failed'}
      <Button variant="primary" busy={retry.pending} onclick={() => retry.run()}>Retry step</Button>
    {:else if isActive(run.status)}
      <Button variant="danger" onclick={() => (isCancelling = true)}>Cancel run</Button>
    {/if}
  {/snippet}

  <StepLayout graph={agent && graph}>
    {#snippet list()}
      <AttemptList {attempts} {selected} />
    {/snippet}
    <ErrorNote error={retry.error ?? live.error} />
    <RunWait {run} {agent} />
    {#if run.status === 'failed'}
      <Notice tone="danger"><span class="prewrap">{run.error?.message}</span></Notice>
    {/if}
    {#if hasEnded && run.output !== undefined}
      <Section title="Result"><ValueView value={run.output} name="result" /></Section>
    {/if}
    {#if selected}
      <AttemptDetail attempt={selected} />
    {/if}
  </StepLayout>
</Page>

{#snippet graph()}
  {#if agent}
    <GraphView
      label="Steps"
      {...stepGraph(agent.manifest, run, live.current.log)}
      selected={selected && nodeIdOf(selected.start.stepName)}
      onselect={selectStep}
    />
  {/if}
{/snippet}

<Confirm
  bind:open={isCancelling}
  title="Cancel this run?"
  description="Its jobs stop too. A cancelled run cannot be resumed."
  action="Cancel run"
  onconfirm={() => api.cancelRun({ runId })}
/>
{#if agent && isResuming}
  <ResumeDialog bind:open={isResuming} {run} {agent} />
{/if}
