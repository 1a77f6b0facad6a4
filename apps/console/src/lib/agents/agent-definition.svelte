<script lang="ts">
import type { StudioAgentRuntimeSummary } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { builderLink } from '#lib/builder/builder-link.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatCount } from '#lib/format.ts'
import { describeSource, sourceLink } from '#lib/knowledge/sources.ts'
import { link } from '#lib/links.ts'
import { runOutcome, runTitle } from '#lib/runs/describe.ts'
import { useStudio } from '#lib/studio.ts'
import ToolLinks from '#lib/tools/tool-links.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import LongText from '#lib/ui/long-text.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import Time from '#lib/ui/time.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import LinkRows from './link-rows.svelte'
import { modelLabel } from './model-label.ts'

let { agent }: { agent: StudioAgentRuntimeSummary } = $props()

const studio = useStudio()
const builder = $derived(builderLink(studio.agent(agent.id)))
const agentId = $derived(agent.id)
const tools = new Resource((signal) => api.listAgentTools({ agentId }, { signal }))
const knowledge = new Resource((signal) => api.getKnowledge({ agentId, limit: 1 }, { signal }))
const recent = new Resource(
  (signal) => api.listRuns({ kind: 'agent', targetId: agentId, limit: 5 }, { signal }),
  {
    live: true,
  },
)
const sources = $derived(knowledge.value?.agents[0]?.sources.filter(({ count }) => count > 0) ?? [])
</script>

<div class="stack">
  {#if agent.description}
    <p class="muted">{agent.description}</p>
  {/if}
  <Facts
    inline
    facts={[
      { label: 'Id', value: agent.id, mono: true },
      { label: 'Model', value: modelLabel(agent), mono: true },
      { label: 'Most model calls', value: agent.hasOwnLoop ? undefined : agent.defaultMaxTurns },
      { label: 'Temperature', value: agent.settings?.temperature },
      { label: 'Most output tokens', value: agent.settings?.maxTokens },
      { label: 'Memory', value: agent.hasMemory ? 'Its own store' : 'Studio sessions', href: link('memory') },
      { label: 'Guardrails', value: agent.guardrailCount || undefined },
      { label: 'Hooks', value: agent.hasHook ? 'Yes' : undefined },
      { label: 'Observers', value: agent.observerCount || undefined },
    ]}
  />
</div>

{#if builder}
  <LinkRows items={[builder]} href={(href) => href}>
    {#snippet row()}
      <span class="strong">Studio</span>
      <span class="grow truncate muted">This agent is built with no code.</span>
      <span class="link">Open the builder</span>
    {/snippet}
  </LinkRows>
{/if}

<Section title="Instructions">
  {#if agent.instructions}
    <div class="card pad"><LongText text={agent.instructions} /></div>
  {:else if agent.hasOwnLoop}
    <p class="faint">An AI SDK agent does not show its instructions.</p>
  {:else}
    <p class="faint">None.</p>
  {/if}
</Section>

<Section title="Tools" hint={formatCount(agent.toolCount)}>
  <Loaded resource={tools}>
    <ToolLinks {agentId} tools={tools.value?.tools ?? []} />
  </Loaded>
</Section>

<Section title="Context">
  <Loaded resource={knowledge}>
    <LinkRows items={sources} href={(source) => sourceLink(agentId, source)}>
      {#snippet row(source)}
        <span class="strong">{source.label}</span>
        <span class="truncate muted">{describeSource(source)}</span>
      {/snippet}
    </LinkRows>
  </Loaded>
</Section>

{#if agent.outputSchema}
  <Section title="Output schema"><ValueView value={agent.outputSchema} name="output-schema" /></Section>
{/if}
{#if agent.metadata && !builder}
  <Section title="Metadata"><ValueView value={agent.metadata} name="metadata" /></Section>
{/if}

<Section title="Recent runs">
  <Loaded resource={recent}>
    <LinkRows items={recent.value?.runs ?? []} href={(run) => link('runs', run.id)}>
      {#snippet row(run)}
        <StatusBadge status={run.status} />
        <span class="grow truncate">
          {runTitle(run)}
          <span class={run.error ? 'danger' : 'faint'}>{runOutcome(run)}</span>
        </span>
        <Time at={run.startedAt} />
      {/snippet}
    </LinkRows>
  </Loaded>
</Section>
