<script lang="ts">
import type { Place } from '@greenroom/studio-types'
import { Resource } from '#lib/data/resource.svelte.ts'
import { placeLink } from '#lib/links.ts'
import Select from '#lib/ui/select.svelte'
import { goto } from '$app/navigation'
import { useGateway } from './gateway.ts'

/** `to` is the page to show in the other org or env. With `envOnly`, the org stays. */
let { to, envOnly = false }: { to: string[]; envOnly?: boolean } = $props()

const ENVS = [
  { value: 'sandbox', label: 'Sandbox' },
  { value: 'production', label: 'Production' },
] as const

const { api, org, env } = useGateway()
const orgs = new Resource(async (signal) => (envOnly ? [] : (await api.listOrgs({}, { signal })).orgs), {
  live: true,
})
const options = $derived(
  [...new Set([...(orgs.value ?? []).map(({ name }) => name), org])].map((value) => ({
    value,
    label: value,
  })),
)
const go = (place: Place) => goto(placeLink(place, to))
</script>

{#if options.length > 1}
  <Select quiet label="Org" {options} value={org} onchange={(org) => go({ org, env })} />
{/if}
<span class={env}>
  <Select quiet label="Environment" options={ENVS} value={env} onchange={(env) => go({ org, env })} />
</span>

<style>
span {
  display: flex;
  flex: none;
}
.production {
  --text-muted: var(--warning);
}
</style>
