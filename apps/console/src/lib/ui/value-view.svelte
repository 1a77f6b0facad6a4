<script lang="ts">
import Download from '@lucide/svelte/icons/download'
import { download } from '#lib/download.ts'
import { toText } from '#lib/json.ts'
import { isInlineImage } from '#lib/safe-url.ts'
import Button from './button.svelte'
import { clipJson, clipText } from './clip.ts'
import CodeBlock from './code-block.svelte'

interface Props {
  value: unknown
  /** Names the download. */
  name?: string
  maxHeight?: string
}

let { value, name = 'value', maxHeight = '360px' }: Props = $props()

const isText = $derived(typeof value === 'string')
const image = $derived(typeof value === 'string' && isInlineImage(value) ? value : undefined)
const shown = $derived(typeof value === 'string' ? clipText(value) : clipJson(value))
</script>

<div class="stack tight">
  {#if image}
    <img src={image} alt={name} style:max-height={maxHeight}>
  {:else}
    <CodeBlock
      code={shown.text}
      language={isText ? undefined : 'json'}
      wrap
      {maxHeight}
      copy={() => toText(value)}
    />
  {/if}
  {#if shown.clipped}
    <div class="row faint small">
      <span class="grow">{image ? 'An inline image.' : 'Clipped: this is too big to show whole.'}</span>
      <Button
        size="sm"
        icon={Download}
        onclick={() => download(`${name}.${isText ? 'txt' : 'json'}`, toText(value))}
        >Download</Button
      >
    </div>
  {/if}
</div>

<style>
img {
  align-self: start;
  max-width: 100%;
  border-radius: var(--radius);
}
</style>
