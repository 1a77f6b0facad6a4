<script lang="ts">
import Chat from '#lib/playground/chat.svelte'
import NewChat from '#lib/playground/new-chat.svelte'

let { params } = $props()
</script>

{#if params.sessionId}
  {#key params.sessionId}
    <Chat sessionId={params.sessionId} />
  {/key}
{:else}
  <NewChat />
{/if}
