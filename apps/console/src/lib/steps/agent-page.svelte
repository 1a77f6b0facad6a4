<script lang="ts">
import type { StudioStepAgent } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import SchemaForm from '#lib/form/schema-form.svelte'
import { formatDuration } from '#lib/format.ts'
import GraphView from '#lib/graph/graph-view.svelte'
import RunList from '#lib/runs/run-list.svelte'
import CodeBlock from '#lib/ui/code-block.svelte'
import Facts from '#lib/ui/facts.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import { goto } from '$app/navigation'
import { curlPost } from './curl.ts'
import { stepRunLink } from './links.ts'
import { nodeIdOf, stepGraph, stepNameOf } from './step-graph.ts'
import StepLayout from './step-layout.svelte'

let { agent }: { agent: StudioStepAgent } = $props()

const name = $derived(agent.name)
const chosen = new QueryParam('step')
const step = $derived(
  Object.entries(agent.manifest.steps).find(([stepName]) => stepName === chosen.value)?.[1],
)
const curl = $derived(
  curlPost(new URL(api.url('startStepRun', { name }), location.href).href, {
    input: agent.input?.example ?? {},
  }),
)

async function start(input: unknown) {
  const { runId } = await api.startStepRun({ name, input, waitMs: 0 })
  await goto(stepRunLink(name, runId))
}
</script>

<StepLayout>
  {#snippet graph()}
    <GraphView
      label="Steps"
      {...stepGraph(agent.manifest)}
      selected={nodeIdOf(chosen.value)}
      onselect={(id) => (chosen.value = stepNameOf(id) === chosen.value ? '' : stepNameOf(id))}
    />
  {/snippet}
  {#snippet list()}
    <RunList query={{ kind: 'steps', targetId: name }} href={(run) => stepRunLink(name, run.id)}>
      {#snippet empty()}
        <p class="pad faint">No runs yet.</p>
      {/snippet}
    </RunList>
  {/snippet}

  {#if step}
    <Section title={chosen.value} hint={step.description ?? undefined}>
      <Facts
        facts={[
          { label: 'Deadline', value: step.timeoutMs ? formatDuration(step.timeoutMs) : 'Default' },
          { label: 'Attempts', value: step.retry?.maxAttempts ?? 'Default' },
          { label: 'Capabilities', value: step.capabilities?.join(', ') || undefined },
        ]}
      />
      {#if step.inputSchema}
        <ValueView value={step.inputSchema} name="input-schema" maxHeight="240px" />
      {/if}
    </Section>
  {:else if agent.description}
    <p class="muted">{agent.description}</p>
  {/if}
  {#each agent.graph.warnings as warning}
    <Notice tone="warning">{warning}</Notice>
  {/each}
  <Section title="Run">
    <SchemaForm schema={agent.input?.jsonSchema} initial={agent.input ? undefined : {}} onsubmit={start} />
  </Section>
  <Section title="From a terminal"><CodeBlock code={curl} wrap /></Section>
</StepLayout>
