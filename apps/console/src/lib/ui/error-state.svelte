<script lang="ts">
import CircleAlert from '@lucide/svelte/icons/circle-alert'
import { errorMessage } from '#lib/format.ts'
import { isRecord } from '#lib/json.ts'
import Button from './button.svelte'
import EmptyState from './empty-state.svelte'

let { error, onretry }: { error: unknown; onretry?: () => void } = $props()

const TITLES = new Map<unknown, string>([
  ['not_found', 'Not found'],
  ['unsupported_capability', 'Not set up in this Studio'],
  ['unauthorized', 'You are not signed in'],
  ['forbidden', 'You do not have access'],
])
const title = $derived(TITLES.get(isRecord(error) && error.code) ?? 'This could not be loaded')
</script>

<div role="alert">
  <EmptyState icon={CircleAlert} failed {title} description={errorMessage(error)}>
    {#if onretry}
      <Button onclick={() => onretry()}>Try again</Button>
    {/if}
  </EmptyState>
</div>

<style>
div {
  display: flex;
  flex: 1;
}
</style>
