<script lang="ts">
import type { CompletionRequest } from '@greenroom/studio-types'
import { plural, previewArguments } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'
import Disclosure from '#lib/ui/disclosure.svelte'
import ValueView from '#lib/ui/value-view.svelte'
import MessageView from './message-view.svelte'

let { request }: { request: CompletionRequest } = $props()

const { instructions, chatHistory, tools, documents, ...settings } = $derived(request)
let hidden = $derived(Math.max(0, chatHistory.length - 6))
</script>

{#snippet part(title: string, hint: string, value: unknown)}
  {#if hint}
    <Disclosure>
      {#snippet summary()}
        <span class="muted numeric">{title}</span><span class="truncate faint small">{hint}</span>
      {/snippet}
      <ValueView {value} name={title} />
    </Disclosure>
  {/if}
{/snippet}

<div>
  {@render part('Settings', previewArguments(settings), settings)}
  {@render part(plural(tools.length, 'tool'), tools.map((tool) => tool.name).join(', '), tools)}
  {@render part(
    plural(documents.length, 'document'),
    documents.map((document) => document.id).join(', '),
    documents,
  )}
</div>
{#if instructions}
  <MessageView message={{ role: 'system', content: instructions }} />
{/if}
{#if hidden > 0}
  <Button variant="ghost" onclick={() => (hidden = Math.max(0, hidden - 50))}
    >Show {plural(Math.min(hidden, 50), 'earlier message')}</Button
  >
{/if}
{#each chatHistory.slice(hidden) as message (message)}
  <MessageView {message} />
{/each}
