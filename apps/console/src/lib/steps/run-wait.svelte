<!-- @component What a run waits for, and the jobs it launched. -->
<script lang="ts">
import type { StepRun, StudioStepAgent } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatDateTime } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import { stepRunLink } from './links.ts'
import SignalForm from './signal-form.svelte'

let { run, agent }: { run: StepRun; agent?: StudioStepAgent } = $props()

const parentId = $derived(run.runId)
const children = new Resource((signal) => api.listRuns({ parentId, limit: 100 }, { signal }), { live: true })
const jobs = $derived(children.value?.runs ?? [])
</script>

{#if run.waiting}
  {const { signal, correlationId } = $derived(run.waiting)}
  <Section title="Waiting for {signal}">
    {#if jobs.some(({ id }) => id === correlationId) && !run.waiting.missingStep}
      <p class="muted">The run goes on when its job reports.</p>
    {:else}
      <div class="card pad stack"><SignalForm {run} waiting={run.waiting} {agent} /></div>
    {/if}
  </Section>
{:else if run.wakeAt}
  <Notice>Sleeping until {formatDateTime(run.wakeAt)}, then on to {run.stepName}.</Notice>
{/if}
{#if jobs.length > 0}
  <Section title="Jobs">
    {#each jobs as job (job.id)}
      <a class="row" href={job.kind === 'steps' ? stepRunLink(job.targetId, job.id) : link('runs', job.id)}>
        <StatusBadge status={job.status} />
        <span class="link">{job.name ?? job.targetId}</span>
        <span class="grow truncate faint">{job.title}</span>
      </a>
    {/each}
  </Section>
{/if}
