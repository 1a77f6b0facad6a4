<script lang="ts">
import StatusBadge from '#lib/ui/status-badge.svelte'

let { destroyed }: { destroyed?: boolean } = $props()
</script>

<StatusBadge status={destroyed ? 'destroyed' : 'live'} tone={destroyed ? 'neutral' : 'success'} />
