<script lang="ts">
import Field from '#lib/ui/field.svelte'
import Notice from '#lib/ui/notice.svelte'

let { label, value = $bindable() }: { label: string; value: string } = $props()

/** Fewer characters are likely to occur in ordinary answers. */
const SAFE_LENGTH = 8
const length = $derived(value.trim().length)
</script>

<Field {label}><input type="password" autocomplete="off" required bind:value></Field>
{#if length > 0 && length < SAFE_LENGTH}
  <Notice tone="warning">
    This is very short for a secret. Wherever it occurs in a tool's answer, even inside a date or a price, the
    agent reads *** in its place. If it is not secret, write it straight into the header.
  </Notice>
{/if}
