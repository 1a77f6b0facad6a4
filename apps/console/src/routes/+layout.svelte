<script lang="ts">
import '@fontsource-variable/inter/wght.css'
import '#lib/styles/tokens.css'
import '#lib/styles/base.css'
import '#lib/styles/utilities.css'
import { isStudioError } from '@greenroom/studio-client'
import { Connection } from '#lib/data/connection.svelte.ts'
import { openConfig } from '#lib/shell/config.ts'
import NoAccess from '#lib/shell/no-access.svelte'
import Shell from '#lib/shell/shell.svelte'
import { restoreTheme } from '#lib/shell/theme.ts'
import ErrorState from '#lib/ui/error-state.svelte'

let { children } = $props()

restoreTheme()

const config = openConfig()
const connection = new Connection(config.refresh)
const refusal = $derived(
  [config.error, connection.error].find(
    (error) => isStudioError(error, 'unauthorized') || isStudioError(error, 'forbidden'),
  ),
)
</script>

{#if isStudioError(refusal)}
  <main><NoAccess error={refusal} /></main>
{:else if config.value}
  <Shell config={config.value} online={!connection.error} onrefresh={config.refresh}
    >{@render children()}</Shell
  >
{:else if config.error}
  <main><ErrorState error={config.error} onretry={config.refresh} /></main>
{/if}

<style>
main {
  display: flex;
  height: 100dvh;
}
</style>
