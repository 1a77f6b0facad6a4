<script lang="ts">
import type { StudioAgentMcpToolMetadata } from '@greenroom/studio-types'
import LinkRows from '#lib/agents/link-rows.svelte'
import ToolBadges from './tool-badges.svelte'
import { toolLink } from './tool-link.ts'

let { agentId, tools }: { agentId: string; tools: StudioAgentMcpToolMetadata[] } = $props()
</script>

<LinkRows items={tools} href={({ name }) => toolLink(agentId, name)}>
  {#snippet row(tool)}
    <span class="mono strong">{tool.name}</span>
    <span class="grow truncate muted">{tool.description}</span>
    <ToolBadges {tool} />
  {/snippet}
</LinkRows>
