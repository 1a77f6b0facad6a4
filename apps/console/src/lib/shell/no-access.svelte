<script lang="ts">
import type { StudioError } from '@greenroom/studio-client'
import Lock from '@lucide/svelte/icons/lock'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'

let { error }: { error: StudioError } = $props()

const signedOut = $derived(error.code === 'unauthorized')
</script>

<EmptyState
  icon={Lock}
  title={signedOut ? 'You are not signed in' : 'You do not have access'}
  description={error.message}
>
  {#if signedOut}
    <p class="muted">
      If this Studio uses a token, open the link that it printed when it started. It ends in
      <code>?token=…</code>
    </p>
  {/if}
  <Button onclick={() => location.reload()}>Try again</Button>
</EmptyState>
