<script lang="ts">
import type { CallVerdict } from '@greenroom/studio-types'
import Badge from '#lib/ui/badge.svelte'
import VerdictBadge from './verdict-badge.svelte'

/** For a row: a count of what passed, and each other answer by name. */
let { verdicts = [] }: { verdicts?: CallVerdict[] } = $props()

const held = $derived(verdicts.filter(({ outcome }) => outcome === 'held').map(({ judge }) => judge))
</script>

{#if held.length > 0}
  <Badge tone="success" title={held.join(', ')}>{held.length} passed</Badge>
{/if}
{#each verdicts.filter(({ outcome }) => outcome !== 'held' && outcome !== 'na') as verdict (verdict.judge)}
  <VerdictBadge {verdict} />
{/each}
