<script lang="ts">
import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
import { api } from '$lib/api.ts'
import { Resource } from '$lib/data/resource.svelte.ts'
import { errorMessage } from '$lib/format.ts'
import Select from '$lib/ui/select.svelte'

/** An empty `value` leaves the choice to the server. */
let { agentId, value = $bindable() }: { agentId: string; value: string } = $props()

const catalog = new Resource((signal) => api.listAgentModels({ agentId }, { signal }))
const chosen = $derived(value || catalog.value?.defaultModel || '')
const options = $derived.by(() => {
  const listed = (catalog.value?.models ?? []).map(({ ref, id, name, providerId, providerName }) => ({
    value: ref,
    label: `${name ?? id} · ${providerName ?? providerId}`,
  }))
  return listed.some((option) => option.value === chosen)
    ? listed
    : [{ value: chosen, label: chosen || "The agent's own model" }, ...listed]
})
const warning = $derived(
  catalog.error
    ? errorMessage(catalog.error)
    : catalog.value?.warnings?.map(({ providerId, warning }) => `${providerId}: ${warning}`).join('\n'),
)
</script>

{#if catalog.value?.models.length}
  <Select label="Model" quiet {options} value={chosen} onchange={(ref) => (value = ref)} />
{/if}
{#if warning}
  <span class="row small" title={warning} role="status"
    ><TriangleAlert /><span class="truncate">{warning}</span></span
  >
{/if}

<style>
[role="status"] {
  flex-shrink: 100;
  color: var(--warning);
}
</style>
