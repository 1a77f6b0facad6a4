<script lang="ts">
import type { StudioAgentMcpServerMetadata } from '@greenroom/studio-types'
import RefreshCw from '@lucide/svelte/icons/refresh-cw'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { plural } from '#lib/format.ts'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import ToolLinks from './tool-links.svelte'

let { server }: { server: StudioAgentMcpServerMetadata } = $props()

const studio = useStudio()
const { agentId, name, status = 'idle', implementation } = $derived(server)
const reconnect = new Action(() => api.reconnectMcp({ agentId, serverName: name }))
const hint = $derived(
  [
    studio.agentName(agentId),
    server.transport,
    implementation && `${implementation.name} ${implementation.version}`,
    plural(server.toolCount, 'tool'),
  ]
    .filter(Boolean)
    .join(' · '),
)
</script>

<Section title={name} {hint}>
  {#snippet actions()}
    <StatusBadge {status} tone={status === 'unavailable' ? 'danger' : undefined} />
    <Button size="sm" icon={RefreshCw} busy={reconnect.pending} onclick={() => reconnect.run()}
      >Reconnect</Button
    >
  {/snippet}
  <ErrorNote error={reconnect.error} />
  {#if server.error}
    <Notice tone="danger">{server.error}</Notice>
  {/if}
  {#if server.toolCount > 0}
    <ToolLinks {agentId} tools={server.tools} />
  {/if}
</Section>
