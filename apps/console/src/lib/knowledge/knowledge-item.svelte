<script lang="ts">
import type { StudioKnowledgeItem } from '@greenroom/studio-types'
import { previewArguments } from '#lib/format.ts'
import { toolLink } from '#lib/tools/tool-link.ts'
import Badge from '#lib/ui/badge.svelte'
import LongText from '#lib/ui/long-text.svelte'
import Score from './score.svelte'

let { agentId, item }: { agentId: string; item: StudioKnowledgeItem } = $props()
</script>

<div class="row">
  {#if item.toolName}
    <a class="link mono truncate" href={toolLink(agentId, item.toolName)}
      >{item.toolName}({item.parameterKeys?.join(', ')})</a
    >
    <Badge tone="violet">Tool</Badge>
  {:else}
    <span class="mono strong truncate">{item.id}</span>
  {/if}
  <span class="grow truncate faint small">{item.metadata && previewArguments(item.metadata)}</span>
  <Score score={item.score} />
</div>
<div class="muted"><LongText text={item.text ?? item.description ?? ''} /></div>
