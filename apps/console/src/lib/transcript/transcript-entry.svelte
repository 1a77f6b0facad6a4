<script lang="ts">
import type { StudioTranscriptEntry } from '@greenroom/studio-types'
import { preview } from '#lib/format.ts'
import Markdown from '#lib/markdown/markdown.svelte'
import Disclosure from '#lib/ui/disclosure.svelte'
import LongText from '#lib/ui/long-text.svelte'
import Notice from '#lib/ui/notice.svelte'
import Attachment from './attachment.svelte'
import SourceList from './source-list.svelte'
import ToolCard from './tool-card.svelte'

interface Props {
  entry: StudioTranscriptEntry
  /** Its run has not ended. */
  active: boolean
  last: boolean
}

let { entry, active, last }: Props = $props()

const TONES = { error: 'danger', warning: 'warning', interrupted: 'warning', cancelled: 'neutral' } as const
</script>

{#if entry.kind === 'tool'}
  <ToolCard {entry} {active} />
{:else if entry.kind === 'reasoning'}
  {const { text } = $derived(entry)}
  <div class="quiet muted">
    <Disclosure>
      {#snippet summary()}
        <span class="strong">{active && last ? 'Thinking…' : 'Reasoning'}</span>
        <span class="grow truncate faint">{preview(active && last ? text.slice(-90) : text)}</span>
      {/snippet}
      <div class="reasoning"><Markdown {text} /></div>
    </Disclosure>
  </div>
{:else if entry.role === 'user'}
  <div class="prompt stack tight">
    {#each entry.attachments ?? [] as attachment}
      <Attachment {attachment} />
    {/each}
    {#if entry.text}
      <div class="bubble"><LongText text={entry.text} /></div>
    {/if}
  </div>
{:else if entry.tone}
  <div class="quiet">
    <Notice tone={TONES[entry.tone]}><span class="prewrap">{entry.text}</span></Notice>
  </div>
{:else}
  {#if entry.text}
    <Markdown text={entry.text} />
  {/if}
  {#if entry.sources}
    <SourceList sources={entry.sources} />
  {/if}
{/if}

<style>
.quiet {
  font-size: var(--text-md);
}
.reasoning {
  margin-left: 7px;
  padding-left: 13px;
  border-left: 1px solid var(--border-strong);
}
.prompt {
  align-items: end;
  margin: 0 0 6px 12%;
}
.bubble {
  max-width: 100%;
  padding: 7px 13px;
  border-radius: 14px;
  background: var(--bg-active);
}
</style>
