<script lang="ts">
import ValueView from './value-view.svelte'

/** Plain text, which goes into a box of bounded size once it is too long to read in passing. */
let { text }: { text: string } = $props()
</script>

{#if text.length > 4000}
  <ValueView value={text} name="text" />
{:else}
  <p class="prewrap">{text}</p>
{/if}
