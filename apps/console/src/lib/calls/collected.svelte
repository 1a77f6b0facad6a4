<script lang="ts">
import type { DefinitionField, JsonObject } from '@greenroom/studio-types'
import { toText } from '#lib/json.ts'
import Facts from '#lib/ui/facts.svelte'

/** `fields` adds those that are still missing. */
let { state, fields = [] }: { state: JsonObject; fields?: DefinitionField[] } = $props()

const values = $derived(new Map(Object.entries(state)))
const facts = $derived(
  [...new Set([...fields.map(({ name }) => name), ...values.keys()])].map((label) => {
    const value = values.get(label) ?? '–'
    return { label, value: typeof value === 'boolean' ? (value ? 'Yes' : 'No') : toText(value) }
  }),
)
</script>

{#if facts.length > 0}
  <Facts {facts} />
{:else}
  <p class="faint">Nothing.</p>
{/if}
