<script lang="ts">
import GitBranch from '@lucide/svelte/icons/git-branch'
import Button from '#lib/ui/button.svelte'
import type { ForkTarget } from './target.ts'

/** With `labelled` it shows its name beside its icon. */
let { target, labelled = false }: { target: ForkTarget; labelled?: boolean } = $props()

const NAME = 'Edit and rerun'
let open = $state(false)
</script>

{#if labelled}
  <Button variant="ghost" size="sm" icon={GitBranch} onclick={() => (open = true)}>{NAME}</Button>
{:else}
  <Button variant="ghost" size="sm" icon={GitBranch} label={NAME} onclick={() => (open = true)} />
{/if}
{#if open}
  {#await import('./rerun-dialog.svelte') then { default: RerunDialog }}
    <RerunDialog {target} bind:open />
  {/await}
{/if}
