<script lang="ts">
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatCount } from '#lib/format.ts'
import { modelLabel } from './model-label.ts'

/** The model and the tool count of a row. Only the rows in view ask for them. */
let { agentId }: { agentId: string } = $props()

const id = $derived(agentId)
const runtime = new Resource((signal) => api.getAgentRuntime({ agentId: id }, { signal }))
</script>

<span class="truncate muted mono">{runtime.value && modelLabel(runtime.value)}</span>
<span class="numeric muted">{formatCount(runtime.value?.toolCount)}</span>
