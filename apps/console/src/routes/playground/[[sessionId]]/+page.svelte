<script lang="ts">
import NewChat from '#lib/playground/new-chat.svelte'

let { data, params } = $props()
</script>

{#if params.sessionId && data.Chat}
  {#key params.sessionId}
    <data.Chat sessionId={params.sessionId} />
  {/key}
{:else}
  <NewChat />
{/if}
