<script lang="ts">
import SessionPage from '#lib/sessions/session-page.svelte'

let { params } = $props()
</script>

{#key params.sessionId}
  <SessionPage sessionId={params.sessionId} />
{/key}
