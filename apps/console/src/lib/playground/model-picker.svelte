<script lang="ts">
import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { errorMessage } from '#lib/format.ts'
import Select from '#lib/ui/select.svelte'
import { modelOption } from './model-option.ts'

interface Props {
  agentId: string
  /** Empty leaves the choice to the server. */
  value: string
  /** The session's model, which the server takes before any default. */
  saved?: string
}

let { agentId, value = $bindable(), saved }: Props = $props()

const catalog = new Resource((signal) => api.listAgentModels({ agentId }, { signal }))
const fallback = $derived(saved ?? catalog.value?.defaultModel ?? '')
const options = $derived.by(() => {
  const listed = (catalog.value?.models ?? []).map(modelOption)
  return listed.some((option) => option.value === fallback)
    ? listed
    : [{ value: fallback, label: fallback || "The agent's own model" }, ...listed]
})
const warning = $derived(
  catalog.error
    ? errorMessage(catalog.error)
    : catalog.value?.warnings?.map(({ providerId, warning }) => `${providerId}: ${warning}`).join('\n'),
)
</script>

{#if catalog.value?.models.length}
  <Select label="Model" quiet {options} value={value || fallback} onchange={(ref) => (value = ref)} />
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
