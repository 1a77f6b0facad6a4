<script lang="ts">
import type { StudioRun } from '@greenroom/studio-types'
import { Resource } from '#lib/data/resource.svelte.ts'
import WaitingSignal from '#lib/steps/waiting-signal.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Section from '#lib/ui/section.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import { loadRunInput } from './run-input.ts'
import RunPauses from './run-pauses.svelte'

/** A run that is not a conversation: what went in, what it waits for, and what came out. */
let { run }: { run: StudioRun } = $props()

const runId = $derived(run.id)
const input = new Resource((signal) => loadRunInput(runId, signal))
</script>

<div class="grow scroll">
  <div class="column stack loose">
    <ErrorNote error={run.error ?? input.error} />
    <RunPauses {runId} />
    {#if run.kind === 'steps'}
      <WaitingSignal {runId} />
    {/if}
    {#if input.value !== undefined}
      <Section title="Input"><ValueView value={input.value} name="input" /></Section>
    {/if}
    {#if run.output !== undefined}
      <Section title="Output"><ValueView value={run.output} name="output" /></Section>
    {/if}
  </div>
</div>
