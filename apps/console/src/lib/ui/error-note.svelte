<script lang="ts">
import { errorMessage } from '#lib/format.ts'
import Notice from './notice.svelte'

/** Shows nothing while there is no error. */
let { error }: { error: unknown } = $props()
</script>

{#if error}
  <Notice tone="danger"><span class="prewrap">{errorMessage(error)}</span></Notice>
{/if}
