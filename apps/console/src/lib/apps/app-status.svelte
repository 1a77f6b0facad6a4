<script lang="ts">
import StatusBadge from '#lib/ui/status-badge.svelte'

let { app }: { app: { stopped: boolean; failed_why?: string | null } } = $props()
</script>

{#if app.failed_why}
  <StatusBadge status="failed" />
{:else if app.stopped}
  <StatusBadge status="stopped" />
{:else}
  <StatusBadge status="ok" label="Answering" />
{/if}
