<script lang="ts">
import Play from '@lucide/svelte/icons/play'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { errorMessage } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'
import { goto } from '$app/navigation'
import { runLink } from './describe.ts'

let { suiteId, label = 'Run suite' }: { suiteId: string; label?: string } = $props()

const start = new Action(async () => {
  // Only the id is wanted. The run goes on when its stream is closed.
  const request = new AbortController()
  const { runId = '' } = await api.runEval({ evalId: suiteId, stream: true }, { signal: request.signal })
  request.abort()
  await goto(runLink({ suiteId, id: runId }))
})
</script>

{#if start.error}
  <span class="danger small truncate" role="alert">{errorMessage(start.error)}</span>
{/if}
<Button variant="primary" icon={Play} busy={start.pending} onclick={() => start.run()}>{label}</Button>
