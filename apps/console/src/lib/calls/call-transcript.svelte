<script lang="ts">
import { previewArguments } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import Markdown from '#lib/markdown/markdown.svelte'
import Disclosure from '#lib/ui/disclosure.svelte'
import Notice from '#lib/ui/notice.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import type { CallLine } from './call-lines.ts'

interface Props {
  lines: CallLine[]
  /** Whether the call goes on, so that a tool with no result may yet give one. */
  open: boolean
  /** Links each answer to its run. */
  runs?: boolean
}

let { lines, open, runs = false }: Props = $props()
</script>

<div class="stack" role="log" aria-label="Transcript">
  {#each lines as line}
    {#if line.kind === 'user'}
      <p class="user prewrap">{line.text}</p>
    {:else if line.kind === 'agent'}
      <div>
        <Markdown text={line.text} />
        {#if line.interrupted}
          <span class="faint small">Interrupted by the caller.</span>
        {/if}
        {#if runs && line.run}
          <a class="link small" href={link('runs', line.run)}>See the run</a>
        {/if}
      </div>
    {:else if line.kind === 'tool'}
      <div class="tool card">
        <Disclosure>
          {#snippet summary()}
            <span class="mono strong">{line.name}</span>
            <span class="grow truncate faint small">{previewArguments(line.arguments)}</span>
            {#if line.result?.error}
              <StatusBadge status="failed" />
            {:else if !line.result}
              <StatusBadge status={open ? 'running' : 'unanswered'} />
            {/if}
          {/snippet}
          <span class="faint small">The agent asked for</span>
          <ValueView value={line.arguments} name="arguments" />
          {#if line.result}
            <span class="faint small">And read</span>
            <ValueView value={line.result.error ?? line.result.summary ?? line.result.output} name="result" />
          {/if}
        </Disclosure>
      </div>
    {:else if line.kind === 'error'}
      <Notice tone="danger">{line.text}</Notice>
    {:else}
      <p class="muted prewrap"><em>{line.text}</em></p>
    {/if}
  {/each}
</div>

<style>
.user {
  align-self: end;
  max-width: 85%;
  padding: 6px 12px;
  border-radius: var(--radius-lg);
  background: var(--bg-active);
}
.tool {
  --inset: 5px 8px;
}
</style>
