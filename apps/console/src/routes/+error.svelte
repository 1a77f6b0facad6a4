<script lang="ts">
import ErrorState from '#lib/ui/error-state.svelte'
import Page from '#lib/ui/page.svelte'
import { page } from '$app/state'

const missing = $derived(page.status === 404)
</script>

<Page title={missing ? 'Not found' : 'Error'} flush>
  {#if missing}
    <ErrorState error={{ code: 'not_found', message: 'The console has no page at this address.' }} />
  {:else}
    <ErrorState error={page.error} onretry={() => location.reload()} />
  {/if}
</Page>
