<script lang="ts">
import type { StudioAgentToolMetadata } from '@greenroom/studio-types'
import Badge from '#lib/ui/badge.svelte'

let { tool }: { tool: Omit<StudioAgentToolMetadata, 'agentId'> } = $props()
</script>

{#if tool.approval.required}
  <Badge
    tone="warning"
    title={tool.approval.conditional ? 'Some calls need approval' : 'Every call needs approval'}
    >Approval</Badge
  >
{/if}
{#if tool.source === 'dynamic'}
  <Badge tone="violet" title="Offered only when a prompt finds it">Dynamic</Badge>
{/if}
{#if tool.mcpServerName}
  <Badge tone="info" title={`From the MCP server ${tool.mcpServerName}`}>MCP</Badge>
{/if}
{#if tool.subAgentId}
  <Badge>Agent</Badge>
{/if}
