<script lang="ts">
import type { StudioRun } from '@greenroom/studio-types'
import { api } from '$lib/api.ts'
import { Resource } from '$lib/data/resource.svelte.ts'
import WaitingSignal from '$lib/steps/waiting-signal.svelte'
import ErrorNote from '$lib/ui/error-note.svelte'
import Section from '$lib/ui/section.svelte'
import ValueView from '$lib/ui/value-view.svelte'
import RunPauses from './run-pauses.svelte'

/** A run that is not a conversation: what went in, what it waits for, and what came out. */
let { run }: { run: StudioRun } = $props()

const runId = $derived(run.id)
const start = new Resource(async (signal) => {
  for await (const event of await api.followRun({ runId }, { signal })) {
    if (event.type === 'run_start') return event
  }
})
</script>

<div class="grow scroll">
  <div class="column stack loose">
    <ErrorNote error={run.error ?? start.error} />
    <RunPauses {runId} />
    {#if run.kind === 'steps'}
      <WaitingSignal {runId} />
    {/if}
    {#if start.value?.input !== undefined}
      <Section title="Input"><ValueView value={start.value.input} name="input" /></Section>
    {/if}
    {#if run.output !== undefined}
      <Section title="Output"><ValueView value={run.output} name="output" /></Section>
    {/if}
  </div>
</div>
