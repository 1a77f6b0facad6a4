<script lang="ts">
import type { StudioConfig } from '@greenroom/studio-types'
import Menu from '@lucide/svelte/icons/menu'
import type { Snippet } from 'svelte'
import { createInbox, provideInbox } from '#lib/inbox/inbox.ts'
import { provideStudio, Studio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import Notice from '#lib/ui/notice.svelte'
import { afterNavigate } from '$app/navigation'
import { navigation } from './navigation.ts'
import Sidebar from './sidebar.svelte'

interface Props {
  config: StudioConfig
  online: boolean
  onrefresh: () => Promise<void>
  children: Snippet
}

let { config, online, onrefresh, children }: Props = $props()

const studio = provideStudio(
  new Studio(
    () => config,
    () => onrefresh(),
  ),
)
const inbox = provideInbox(createInbox(studio))
const groups = $derived(navigation(studio.has))
const waiting = $derived(
  inbox.value?.items.length ? `${inbox.value.items.length}${inbox.value.more ? '+' : ''}` : undefined,
)

let menuOpen = $state(false)
let searching = $state(false)

afterNavigate(() => {
  menuOpen = false
})

function onkeydown(event: KeyboardEvent) {
  if (event.key === 'Escape') menuOpen = false
  if (event.key === 'k' && (event.ctrlKey || event.metaKey)) {
    event.preventDefault()
    searching = !searching
  }
}
</script>

<svelte:window {onkeydown} />

<div class="shell">
  <a class="skip card" href="#page">Skip to the page</a>
  <div class="menu">
    <Button
      variant="ghost"
      icon={Menu}
      label="Menu"
      aria-expanded={menuOpen}
      onclick={() => (menuOpen = true)}
    />
    {#if waiting || !online}
      <i></i>
    {/if}
  </div>
  {#if menuOpen}
    <button
      type="button"
      class="overlay"
      aria-label="Close the menu"
      onclick={() => (menuOpen = false)}
    ></button>
  {/if}
  <aside class={{ 'wide-only': !menuOpen }}>
    <Sidebar
      name={config.name ?? 'Greenroom'}
      {groups}
      {waiting}
      {online}
      onsearch={() => {
        menuOpen = false
        searching = true
      }}
    />
  </aside>
  <main id="page">
    {@render children()}
    {#if config.warning}
      <div class="warning">
        <Notice tone="danger"><span class="prewrap">{config.warning}</span></Notice>
      </div>
    {/if}
  </main>
</div>

{#if searching}
  {#await import('./palette.svelte') then { default: Palette }}
    <Palette {groups} onclose={() => (searching = false)} />
  {/await}
{/if}

<style>
.shell {
  display: flex;
  height: 100dvh;
}
aside,
main {
  display: flex;
  flex-direction: column;
}
aside {
  flex: none;
  width: 212px;
  padding: 0 10px;
  border-right: 1px solid var(--border);
  background: var(--bg-subtle);
}
main {
  position: relative;
  flex: 1;
  min-width: 0;
  overflow: clip;
}
.warning {
  flex: none;
  padding: 8px var(--gutter);
  border-top: 1px solid var(--border);
}
.skip {
  position: fixed;
  z-index: 30;
  top: -50px;
  left: 8px;
  padding: 6px 12px;
}
.skip:focus {
  top: 8px;
}
.menu {
  position: fixed;
  z-index: 1;
  top: 8px;
  left: 8px;
  display: none;
}
i {
  position: absolute;
  top: 3px;
  right: 3px;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--warning);
}
@media (max-width: 760px) {
  main {
    --header-inset: 44px;
  }
  .menu {
    display: block;
  }
  aside {
    position: fixed;
    z-index: 21;
    inset: 0 auto 0 0;
    width: 260px;
  }
}
</style>
