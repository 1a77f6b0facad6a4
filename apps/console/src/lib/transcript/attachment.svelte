<script lang="ts">
import type { StudioTranscriptAttachment } from '@greenroom/studio-types'
import Paperclip from '@lucide/svelte/icons/paperclip'
import { download } from '#lib/download.ts'
import { isInlineImage, safeUrl } from '#lib/safe-url.ts'
import Button from '#lib/ui/button.svelte'

let { attachment }: { attachment: StudioTranscriptAttachment } = $props()

const { kind, data, url, mediaType = 'image/png' } = $derived(attachment)
const name = $derived(attachment.name ?? kind)
const source = $derived(data === undefined ? (url ?? '') : `data:${mediaType};base64,${data}`)
const href = $derived(url && safeUrl(url))
</script>

{#if isInlineImage(source)}
  <img src={source} alt={name}>
{:else if data !== undefined}
  <Button icon={Paperclip} title="Download" onclick={() => download(name, Uint8Array.fromBase64(data))}
    >{name}</Button
  >
{:else}
  <span class="card row">
    <Paperclip />
    {#if href}
      <a class="link truncate" {href} title={href} target="_blank" rel="noopener noreferrer">{name}</a>
    {:else}
      <span class="truncate">{name}</span>
    {/if}
  </span>
{/if}

<style>
img {
  width: fit-content;
  max-width: min(320px, 100%);
  max-height: 240px;
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  object-fit: contain;
}
.card {
  width: fit-content;
  max-width: 100%;
  padding: 4px 10px;
  font-size: var(--text-md);
}
</style>
