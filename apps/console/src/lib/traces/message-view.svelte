<script lang="ts">
import type { Message, ResultPart } from '@greenroom/studio-types'
import { plural, sentenceCase } from '#lib/format.ts'
import { parseIfJson } from '#lib/json.ts'
import Attachment from '#lib/transcript/attachment.svelte'
import Button from '#lib/ui/button.svelte'
import LongText from '#lib/ui/long-text.svelte'
import ValueView from '#lib/ui/value-view.svelte'

/** A message as the model saw or wrote it, so its text is not rendered as Markdown. */
let { message }: { message: Message } = $props()

/** One turn can make thousands of calls. */
const PAGE = 25
let shown = $state(PAGE)
</script>

{#snippet result(part: ResultPart)}
  {#if part.type === 'text'}
    <ValueView value={parseIfJson(part.text)} name="result" maxHeight="200px" />
  {:else}
    <Attachment attachment={{ kind: 'image', ...part }} />
  {/if}
{/snippet}

<div class="card stack tight">
  <h3 class="faint small">{sentenceCase(message.role)}</h3>
  {#if typeof message.content === 'string'}
    <LongText text={message.content} />
  {:else}
    {#each message.content.slice(0, shown) as part}
      {#if part.type === 'text'}
        <LongText text={part.text} />
      {:else if part.type === 'reasoning'}
        <div class="reasoning muted"><LongText text={part.text} /></div>
      {:else if part.type === 'tool_call'}
        <span class="muted">Calls <code>{part.function.name}</code></span>
        <ValueView value={part.function.arguments} name="arguments" maxHeight="200px" />
      {:else if part.type === 'tool_result'}
        <span class={part.isError ? 'danger' : 'muted'}
          >{part.isError ? 'Error from' : 'Result of'} <code>{part.toolName ?? part.id}</code></span
        >
        {#each part.content as piece}
          {@render result(piece)}
        {/each}
      {:else}
        <Attachment
          attachment={{
            kind: part.type,
            ...part.source,
            name: 'filename' in part.source ? part.source.filename : undefined,
          }}
        />
        {#if part.source.type === 'text'}
          <ValueView value={part.source.text} name="document" maxHeight="200px" />
        {/if}
      {/if}
    {/each}
    {#if message.content.length > shown}
      <Button variant="ghost" onclick={() => (shown += PAGE * 4)}
        >Show more of {plural(message.content.length, 'part')}</Button
      >
    {/if}
  {/if}
</div>

<style>
.card {
  padding: 8px 12px 10px;
}
h3 {
  font-weight: 500;
}
.reasoning {
  padding-left: 10px;
  border-left: 2px solid var(--border-strong);
}
</style>
