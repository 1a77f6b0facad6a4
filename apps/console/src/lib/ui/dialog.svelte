<script lang="ts">
import X from '@lucide/svelte/icons/x'
import { Dialog } from 'bits-ui'
import type { Snippet } from 'svelte'
import Button from './button.svelte'

interface Props {
  open: boolean
  title: string
  description?: string
  width?: number
  children: Snippet
}

let { open = $bindable(), title, description, width = 480, children }: Props = $props()
</script>

<Dialog.Root bind:open>
  <Dialog.Portal>
    <Dialog.Overlay class="overlay" />
    <Dialog.Content class="modal stack pad" style="--width: {width}px">
      <div class="heading stack tight">
        <Dialog.Title class="strong prewrap">{title}</Dialog.Title>
        {#if description}
          <Dialog.Description class="muted prewrap">{description}</Dialog.Description>
        {/if}
      </div>
      {@render children()}
      <div class="close">
        <Button variant="ghost" icon={X} label="Close" onclick={() => (open = false)} />
      </div>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
.heading {
  padding-right: 28px;
}
.close {
  position: absolute;
  top: 10px;
  right: 10px;
}
</style>
