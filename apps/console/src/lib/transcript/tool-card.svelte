<script lang="ts">
import type { StudioTranscriptToolEntry } from '@greenroom/studio-types'
import Bot from '@lucide/svelte/icons/bot'
import Check from '@lucide/svelte/icons/check'
import Wrench from '@lucide/svelte/icons/wrench'
import { previewArguments } from '#lib/format.ts'
import { parseIfJson } from '#lib/json.ts'
import PauseCard from '#lib/pauses/pause-card.svelte'
import Badge from '#lib/ui/badge.svelte'
import Disclosure from '#lib/ui/disclosure.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import Attachment from './attachment.svelte'
import TranscriptEntry from './transcript-entry.svelte'

let { entry, active }: { entry: StudioTranscriptToolEntry; active: boolean } = $props()

const pause = $derived(entry.approval ?? entry.question)
const children = $derived(entry.childEvents ?? [])
const agent = $derived(children[0]?.agentName ?? children[0]?.agentId)
const args = $derived(parseIfJson(entry.approval?.editedArgs ?? entry.args))
const refused = $derived(pause !== undefined && !['pending', 'approved', 'answered'].includes(pause.status))
const failed = $derived(entry.isError && !refused)
</script>

{#if pause}
  <PauseCard {pause} />
{/if}
{#if !pause || pause.status === 'approved' || failed || children.length > 0}
  <section class="card" aria-label="Tool {entry.toolName}">
    <Disclosure>
      {#snippet summary()}
        <span class="row faint fixed"
          >{#if agent}
            <Bot />
          {:else}
            <Wrench />
          {/if}</span
        >
        <span class="mono strong truncate name">{entry.toolName}</span>
        <span class="grow truncate faint small">{previewArguments(args)}</span>
        {#if entry.reused}
          <Badge title="The tool did not run. This is its result in the run that was forked.">Reused</Badge>
        {:else if entry.edited}
          <Badge tone="warning" title="The tool did not run. This result was written by hand.">Edited</Badge>
        {/if}
        {#if failed}
          <StatusBadge status="failed" />
        {:else if entry.result !== undefined}
          <span class="row done fixed" title="Done"><Check /></span>
        {:else if active}
          <StatusBadge status="running" />
        {:else}
          <StatusBadge status="no_result" />
        {/if}
      {/snippet}
      <div class="stack tight">
        <h4 class="faint small">Arguments</h4>
        <ValueView value={args} name="arguments" />
        {#if entry.result !== undefined}
          <h4 class="faint small">Result</h4>
          <ValueView value={parseIfJson(entry.result)} name="result" />
        {/if}
      </div>
    </Disclosure>
    {#if failed}
      <p class="failure danger prewrap scroll">{entry.result?.slice(0, 1000)}</p>
    {/if}
    {#each entry.structuredResult ?? [] as part}
      {#if part.type === 'image'}
        <div class="inner"><Attachment attachment={{ kind: 'image', ...part }} /></div>
      {/if}
    {/each}
    {#if agent}
      <div class="inner stack tight">
        <h4 class="faint small">{agent}</h4>
        {#each children as child, index (child.entryId)}
          <TranscriptEntry
            entry={child}
            active={active && entry.result === undefined}
            last={index === children.length - 1}
          />
        {/each}
      </div>
    {/if}
  </section>
{/if}

<style>
section {
  --inset: 6px 10px;
  font-size: var(--text-md);
}
h4 {
  font-weight: 500;
}
.fixed {
  flex: none;
}
.name {
  max-width: 60%;
}
.done {
  color: var(--success);
}
.failure {
  max-height: 120px;
  padding: 0 10px 8px 31px;
}
.inner {
  --inset: initial;
  padding: 8px 12px 10px;
  border-top: 1px solid var(--border);
}
</style>
