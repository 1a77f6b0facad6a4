<script lang="ts" module>
import type { Node } from '@xyflow/svelte'
import type { GraphNode } from './graph.ts'

export type FlowNode = Node<{ node: GraphNode; isGroup: boolean; isSelected: boolean; select?: () => void }>
</script>

<script lang="ts">
import { Handle, type NodeProps, Position } from '@xyflow/svelte'
import { statusTone } from '#lib/ui/tone.ts'

let { data }: NodeProps<FlowNode> = $props()
const { label, detail, status, badge, marker } = $derived(data.node)
</script>

<Handle type="target" position={Position.Top} />
<button
  type="button"
  class={['node', { marker, group: data.isGroup, reached: status }]}
  data-tone={statusTone(status ?? '')}
  data-status={status}
  aria-label={[label, badge, !data.isGroup && detail, status].filter(Boolean).join(', ')}
  aria-pressed={data.select && data.isSelected}
  title={detail}
  disabled={!data.select}
  onclick={data.select}
>
  <span class="row">
    {#if !marker}
      <i></i>
    {/if}
    <span class="grow truncate strong">{label}</span>
    {#if badge}
      <span class="small muted numeric">{badge}</span>
    {/if}
  </span>
  {#if detail && !data.isGroup}
    <span class="small faint truncate">{detail}</span>
  {/if}
</button>
<Handle type="source" position={Position.Bottom} />

<style>
.node {
  --gap: 6px;
  display: flex;
  flex-direction: column;
  align-items: stretch;
  justify-content: center;
  width: 100%;
  height: 100%;
  padding: 0 10px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-lg);
  background: var(--bg-raised);
  box-shadow: var(--shadow);
  color: var(--text);
  text-align: left;
  pointer-events: all;
}
.node:disabled {
  cursor: inherit;
}
.reached {
  border-color: color-mix(in srgb, var(--tone) 60%, var(--bg-raised));
  background: color-mix(in srgb, var(--tone) 7%, var(--bg-raised));
}
.node[aria-pressed="true"] {
  outline: 2px solid var(--tone);
  outline-offset: 2px;
}
.marker {
  border-radius: 99px;
  box-shadow: none;
  color: var(--tone);
  font-size: var(--text-sm);
  text-align: center;
}
.group {
  justify-content: start;
  padding-top: 2px;
  border-style: dashed;
  background: var(--bg-hover);
  box-shadow: none;
  font-size: var(--text-sm);
}
i {
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--border-strong);
}
.reached i {
  background: var(--tone);
}
[data-status="running"] i {
  animation: pulse 1.2s infinite;
}
</style>
