<script lang="ts">
import type { StudioRun } from '@greenroom/studio-types'
import { isActive } from '@greenroom/studio-types/views'
import Play from '@lucide/svelte/icons/play'
import Square from '@lucide/svelte/icons/square'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { errorMessage } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'

let { run }: { run: Pick<StudioRun, 'id' | 'kind' | 'status'> } = $props()

const stop = new Action(() => api.cancelRun({ runId: run.id }))
const resume = new Action(async () => {
  // Asking for a stream makes the answer come at the start of the run and not at its end.
  const request = new AbortController()
  await api.resumeRun({ runId: run.id, stream: true }, { signal: request.signal })
  request.abort()
})
const retryable = $derived(run.status === 'failed' && (run.kind === 'pipeline' || run.kind === 'steps'))
</script>

{#snippet failure(error: unknown)}
  {#if error}
    <span class="danger small truncate" role="alert" title={errorMessage(error)}>{errorMessage(error)}</span>
  {/if}
{/snippet}

{#if isActive(run.status)}
  {@render failure(stop.error)}
  <Button icon={Square} busy={stop.pending} onclick={() => stop.run()}>Stop</Button>
{:else if run.status === 'interrupted' || retryable}
  {@render failure(resume.error)}
  <Button icon={Play} busy={resume.pending} onclick={() => resume.run()}>Resume</Button>
{/if}

<style>
span {
  max-width: 40vw;
}
</style>
