<script lang="ts">
import Check from '@lucide/svelte/icons/check'
import Copy from '@lucide/svelte/icons/copy'
import Button from './button.svelte'

/** A function is called only on a click, which spares serialising a big value. */
let { text, label = 'Copy' }: { text: string | (() => string); label?: string } = $props()

let copied = $state(false)

async function copy() {
  await navigator.clipboard.writeText(typeof text === 'string' ? text : text())
  copied = true
  setTimeout(() => {
    copied = false
  }, 1500)
}
</script>

<!-- Browsers offer the clipboard only on HTTPS and localhost. -->
{#if window.isSecureContext}
  <Button
    variant="ghost"
    size="sm"
    icon={copied ? Check : Copy}
    label={copied ? 'Copied' : label}
    onclick={copy}
  />
{/if}
