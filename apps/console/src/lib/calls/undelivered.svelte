<script lang="ts">
import { Resource } from '#lib/data/resource.svelte.ts'
import { isoOf, plural } from '#lib/format.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import Disclosure from '#lib/ui/disclosure.svelte'
import Time from '#lib/ui/time.svelte'

/** The calls whose results have met a failure and not yet arrived. Shows nothing when there are none. */
const gateway = useGateway()
const stuck = new Resource(async (signal) => {
  const pages = await Promise.all(
    (['failed', 'pending'] as const).map((status) => gateway.api.listDeliveries({ status }, { signal })),
  )
  return {
    deliveries: pages.flatMap((page) => page.deliveries).filter(({ error }) => error),
    more: pages.some((page) => page.nextCursor),
  }
}, POLL)
</script>

{#if stuck.value?.deliveries.length}
  {const { deliveries, more } = $derived(stuck.value)}
  <div class="scroll" data-tone="danger">
    <Disclosure>
      {#snippet summary()}
        The results of {more ? 'at least' : ''} {plural(deliveries.length, 'call')} have not been delivered
      {/snippet}
      {#each deliveries as delivery (delivery.call)}
        <a class="row" href={gateway.link(['calls', delivery.call])}>
          <span class="link numeric">{delivery.agent}</span>
          <span class="grow truncate">{delivery.error}</span>
          <Time at={isoOf(delivery.created_at)} />
        </a>
      {/each}
    </Disclosure>
  </div>
{/if}

<style>
div {
  --inset: 8px var(--gutter);
  flex: none;
  max-height: 40%;
  background: var(--tone-soft);
}
</style>
