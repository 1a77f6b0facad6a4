<script lang="ts">
import type { StudioTrace } from '@greenroom/studio-types'
import Braces from '@lucide/svelte/icons/braces'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import RerunButton from '#lib/forks/rerun-button.svelte'
import { spanTarget } from '#lib/forks/target.ts'
import { formatClock, formatCost, formatCount, formatDuration } from '#lib/format.ts'
import { parseIfJson } from '#lib/json.ts'
import { useStudio } from '#lib/studio.ts'
import Badge from '#lib/ui/badge.svelte'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import { loadPayloads } from './load-payloads.ts'
import MessageView from './message-view.svelte'
import { isMessage, isRequest, isResponse } from './payloads.ts'
import RequestView from './request-view.svelte'
import { spanLook } from './span-kinds.ts'
import { firstDeltaMs, modelOf, ROOT_ID, type Span } from './span-tree.ts'

/** `span` comes from the tree, which has no payloads. They load here, for one span at a time. */
let { trace, span }: { trace: StudioTrace; span: Span } = $props()

const studio = useStudio()
const target = $derived(spanTarget(trace, span, (agentId) => studio.agent(agentId) !== undefined))
const view = new QueryParam('view')
const raw = $derived(view.value === 'json')
const look = $derived(spanLook(span))
const { id: traceId, runId } = $derived(trace)
const { id, kind, status, usage, metadata } = $derived(span)
const shownStatus = $derived(
  id === ROOT_ID ? trace.runStatus : kind === 'pause' && status === 'running' ? 'waiting' : status,
)
const detail = new Resource((signal) => {
  // The output arrives when the status changes.
  void status
  return loadPayloads({ id: traceId, runId }, id, signal)
})

const known = <T>(value: T | undefined, format: (value: T) => string) =>
  value === undefined ? undefined : format(value)
</script>

{#snippet payload(title: string, value: unknown)}
  {#if value !== undefined}
    <Section {title}>
      {#if raw}
        <ValueView {value} name={title.toLowerCase()} maxHeight="none" />
      {:else if kind === 'generation' && isRequest(value)}
        <RequestView request={value} />
      {:else if kind === 'generation' && isResponse(value)}
        <MessageView message={{ role: 'assistant', content: value.choice }} />
      {:else if kind === 'agent' && isMessage(value)}
        <MessageView message={value} />
      {:else}
        <ValueView
          value={typeof value === 'string' ? parseIfJson(value) : value}
          name={title.toLowerCase()}
        />
      {/if}
    </Section>
  {/if}
{/snippet}

<section class="pad stack loose" aria-label="Span">
  <div class="stack">
    <header class="row wrap" data-tone={look.tone}>
      <look.icon />
      <h2 class="truncate">{span.name}</h2>
      <StatusBadge status={shownStatus} />
      {#if metadata?.reused}
        <Badge>Reused</Badge>
      {:else if metadata?.resultEdited}
        <Badge tone="warning">Edited</Badge>
      {/if}
      <span class="grow"></span>
      {#if target}
        <RerunButton {target} labelled />
      {/if}
      <Button
        variant="ghost"
        size="sm"
        icon={Braces}
        aria-pressed={raw}
        onclick={() => (view.value = raw ? '' : 'json')}
        >JSON</Button
      >
    </header>
    <Facts
      inline
      facts={[
        { label: 'Model', value: modelOf(span) },
        { label: 'Started', value: formatClock(span.startedAt) },
        { label: 'Time', value: known(span.durationMs, formatDuration) },
        { label: 'First token', value: known(firstDeltaMs(span), formatDuration) },
        { label: 'Tokens in', value: known(usage?.inputTokens || undefined, formatCount) },
        { label: 'Cached', value: known(usage?.cachedInputTokens || undefined, formatCount) },
        { label: 'Tokens out', value: known(usage?.outputTokens || undefined, formatCount) },
        { label: 'Reasoning', value: known(usage?.reasoningTokens || undefined, formatCount) },
        { label: 'Cost', value: known(span.cost, formatCost) },
      ]}
    />
    <ErrorNote error={span.error} />
  </div>
  <Loaded resource={detail}>
    {#snippet children({ input, output })}
      {#if kind === 'generation'}
        <!-- The response is short, and would be lost below a long history. -->
        {@render payload('Response', output)}
        {@render payload('Request', input)}
      {:else}
        {@render payload('Input', input)}
        {@render payload('Output', output)}
      {/if}
      {#if Object.keys(metadata ?? {}).length > 0}
        {@render payload('Metadata', metadata)}
      {/if}
    {/snippet}
  </Loaded>
</section>

<style>
header > :global(svg) {
  color: var(--tone);
}
</style>
