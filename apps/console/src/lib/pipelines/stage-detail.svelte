<script lang="ts">
import type { PipelineGraphNode } from '@greenroom/studio-types'
import { formatDuration, sentenceCase } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import Facts from '#lib/ui/facts.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import type { StageRun } from './stage-log.ts'

/** `run` is absent until the stage has started. */
let { node, run }: { node: PipelineGraphNode; run?: StageRun } = $props()

const { start, end, status, childRunId }: Partial<StageRun> = $derived(run ?? {})
</script>

<section class="stack" aria-label="Stage">
  <div class="row">
    <h2 class="truncate">{node.label}</h2>
    {#if status}
      <StatusBadge {status} />
    {/if}
  </div>
  {#if node.description}
    <p class="muted">{node.description}</p>
  {/if}
  <Facts
    inline
    facts={[
      { label: 'Kind', value: sentenceCase(node.kind) },
      { label: 'Agent', value: node.agentName ?? node.agentId },
      { label: 'Time', value: end && formatDuration(end.durationMs) },
      { label: 'Attempt', value: start && start.attempt > 1 ? start.attempt : undefined },
      { label: 'Conversation', value: childRunId && 'Open', href: link('runs', childRunId ?? '') },
    ]}
  />
  {#if end?.error}
    <Notice tone="danger"
      ><span class="prewrap"><b>{end.error.name}</b>: {end.error.message}</span></Notice
    >
  {/if}
  {#if start?.input !== undefined}
    <Section title="Input"><ValueView value={start.input} name="input" /></Section>
  {/if}
  {#if end?.output !== undefined}
    <Section title="Output" hint={end.notJson && `Not JSON: ${end.notJson}`}
      ><ValueView value={end.output} name="output" /></Section
    >
  {/if}
  {#if node.metadata}
    <Section title="Metadata"><ValueView value={node.metadata} name="metadata" /></Section>
  {/if}
</section>
