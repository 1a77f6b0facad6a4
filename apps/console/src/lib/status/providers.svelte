<script lang="ts">
import type { StudioModelSummary } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatCost, plural } from '#lib/format.ts'
import Disclosure from '#lib/ui/disclosure.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'

const catalog = new Resource((signal) => api.listModels({}, { signal }), { every: 30_000 })

function describe({ price, modalities }: StudioModelSummary): string {
  const cost = price
    ? `${formatCost(price.input)} in and ${formatCost(price.output)} out, a million tokens`
    : 'No price'
  return modalities ? `${cost} · takes ${modalities.input.join(', ')}` : cost
}
</script>

<Section title="Model providers">
  <Loaded resource={catalog}>
    {#each catalog.value?.providers ?? [] as { id, name, models, warning } (id)}
      <Disclosure>
        {#snippet summary()}
          <span class="strong">{name ?? id}</span> <span class="faint">{plural(models.length, 'model')}</span>
        {/snippet}
        <Facts facts={models.map((model) => ({ label: model.ref, value: describe(model) }))} />
      </Disclosure>
      {#if warning}
        <Notice tone="warning">{warning}</Notice>
      {/if}
    {/each}
  </Loaded>
</Section>
