<script lang="ts">
import FlaskConical from '@lucide/svelte/icons/flask-conical'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { errorMessage } from '#lib/format.ts'
import { link } from '#lib/links.ts'
import Button from '#lib/ui/button.svelte'

let { runId }: { runId: string } = $props()

let evalId = $state<string>()
const keep = new Action(async () => {
  evalId = (await api.keepRun({ runId })).evalId
})
</script>

{#if evalId}
  <Button variant="ghost" size="sm" icon={FlaskConical} href={link('evals', evalId)}>Kept in Evals</Button>
{:else}
  <Button variant="ghost" size="sm" icon={FlaskConical} busy={keep.pending} onclick={() => keep.run()}
    >Keep as test</Button
  >
{/if}
{#if keep.error}
  <span class="danger small truncate" role="alert">{errorMessage(keep.error)}</span>
{/if}
