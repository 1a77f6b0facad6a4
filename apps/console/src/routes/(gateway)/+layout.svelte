<script lang="ts">
import GatewayScope from '#lib/gateway/gateway-scope.svelte'
import { placeIn } from '#lib/links.ts'
import { page } from '$app/state'

let { children } = $props()

const place = $derived(placeIn(page.url))
</script>

{#key `${place.org} ${place.env}`}
  <GatewayScope {place}>{@render children()}</GatewayScope>
{/key}
