<script lang="ts">
import type { StudioRun } from '@greenroom/studio-types'
import { link } from '#lib/links.ts'
import { runFigures } from '#lib/runs/describe.ts'
import { useStudio } from '#lib/studio.ts'

/** `run` is missing for one too old to be in the first page of its session's runs. */
let { runId, run, latest }: { runId: string; run: StudioRun | undefined; latest: boolean } = $props()

const studio = useStudio()
</script>

<div class={['row wrap faint small', { latest }]}>
  {#if run?.status === 'running'}
    <i></i><span>Working…</span>
  {:else if run?.status === 'paused'}
    <span>Waiting for you</span>
  {:else if run}
    <span class="numeric">{runFigures(run)}</span>
  {/if}
  {#if run && studio.has('traces')}
    <a class="link" href={link('tracing', run.traceId)}>Trace</a>
  {:else}
    <a class="link" href={link('runs', runId)}>Run</a>
  {/if}
  {#if run?.status === 'completed' && studio.agent(run.targetId)}
    {#await import('#lib/forks/keep-button.svelte') then { default: KeepButton }}
      <KeepButton {runId} />
    {/await}
  {/if}
</div>

<style>
div:not(.latest) {
  margin-bottom: 14px;
}
i {
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--info);
  animation: pulse 1.2s infinite;
}
</style>
