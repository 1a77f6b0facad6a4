<script lang="ts">
import { Tabs } from 'bits-ui'
import type { Snippet } from 'svelte'
import Badge from './badge.svelte'

interface Props {
  value: string
  tabs: readonly { value: string; label: string; count?: number; problems?: number }[]
  /** The panel of the chosen tab. It fills the height that is left. */
  children: Snippet<[value: string]>
}

let { value = $bindable(), tabs, children }: Props = $props()

/** On a narrow screen the chosen tab may be past the edge of the list, also after a phone is turned. */
function reveal(tab: HTMLElement) {
  const list = tab.parentElement
  if (!list) return
  const observer = new ResizeObserver(() => {
    list.scrollLeft = tab.offsetLeft - (list.clientWidth - tab.offsetWidth) / 2
  })
  observer.observe(list)
  return () => observer.disconnect()
}
</script>

<Tabs.Root bind:value>
  {#snippet child({ props })}
    <div {...props} class="tabs">
      <Tabs.List>
        {#each tabs as tab (tab.value)}
          <Tabs.Trigger value={tab.value} {@attach tab.value === value && reveal}>
            {tab.label}
            {#if tab.count !== undefined}
              <span class="faint small numeric">{tab.count}</span>
            {/if}
            {#if tab.problems}
              <Badge tone="danger">{tab.problems}<span class="visually-hidden">to mend</span></Badge>
            {/if}
          </Tabs.Trigger>
        {/each}
      </Tabs.List>
      {#key value}
        <Tabs.Content {value}>{@render children(value)}</Tabs.Content>
      {/key}
    </div>
  {/snippet}
</Tabs.Root>

<style>
.tabs,
.tabs > :global([role="tabpanel"]) {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.tabs > :global([role="tabpanel"]) {
  overflow: auto;
}
.tabs > :global([role="tablist"]) {
  position: relative;
  display: flex;
  flex: none;
  gap: 18px;
  padding: 0 var(--gutter);
  overflow-x: auto;
  box-shadow: inset 0 -1px var(--border);
}
.tabs :global([role="tab"]) {
  height: 36px;
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
}
.tabs :global([role="tab"][aria-selected="true"]) {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
</style>
