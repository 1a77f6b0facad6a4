<script lang="ts">
import { formatClock, formatDuration, preview } from '#lib/format.ts'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import { statusTone } from '#lib/ui/tone.ts'
import ValueView from '#lib/ui/value-view.svelte'
import { type Attempt, outcomeOf } from './attempt-log.ts'

let { attempt }: { attempt: Attempt } = $props()

const { start, end, shared, status } = $derived(attempt)
</script>

<section class="stack" aria-label="Attempt">
  <div class="row">
    <h2 class="truncate">{start.stepName}</h2>
    <StatusBadge {status} />
    <span class="grow faint small">Attempt {start.attempt + 1}</span>
    <span class="faint small numeric">{end && formatDuration(end.at - start.at)}</span>
  </div>
  {#if end?.error}
    <Notice tone="danger"
      ><span class="prewrap"><b>{end.error.name}</b>: {end.error.message}</span></Notice
    >
  {:else}
    <p class="muted prewrap">{outcomeOf(attempt)}</p>
  {/if}
  {#if start.input !== undefined}
    <Section title="Input"><ValueView value={start.input} name="input" /></Section>
  {/if}
  {#if end?.output !== undefined}
    <Section title="Output"><ValueView value={end.output} name="output" /></Section>
  {/if}
  {#if end?.logs}
    <Section title="Logs">
      <ol class="card scroll mono">
        {#each end.logs as { ts, level, msg, meta }}
          <li data-tone={statusTone(level)}>
            <span class="faint numeric">{formatClock(ts)}</span>
            <span class="level">{level}</span>
            <span class="prewrap"
              >{msg} <span class="faint">{meta === undefined ? '' : preview(meta, 2000)}</span></span
            >
          </li>
        {/each}
      </ol>
    </Section>
  {/if}
  <Section title="Shared state" hint={end?.shared ? 'Changed by this attempt' : undefined}>
    <ValueView value={shared} name="shared" />
  </Section>
</section>

<style>
ol {
  max-height: 280px;
  margin: 0;
  padding: 8px 10px;
}
li {
  display: grid;
  grid-template-columns: auto 5ch minmax(0, 1fr);
  gap: 10px;
}
.level {
  color: var(--tone);
}
</style>
