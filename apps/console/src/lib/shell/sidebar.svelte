<script lang="ts">
import Search from '@lucide/svelte/icons/search'
import SunMoon from '@lucide/svelte/icons/sun-moon'
import { link } from '#lib/links.ts'
import Badge from '#lib/ui/badge.svelte'
import Button from '#lib/ui/button.svelte'
import { page } from '$app/state'
import { entryLink, type NavGroup } from './navigation.ts'
import { toggleTheme } from './theme.ts'

interface Props {
  name: string
  groups: NavGroup[]
  /** What waits for a person, as it should be shown. */
  waiting: string | undefined
  online: boolean
  onsearch: () => void
}

let { name, groups, waiting, online, onsearch }: Props = $props()

const current = $derived(page.route.id?.split('/').find((segment) => /^\w/.test(segment)))
const shortcut = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'
</script>

<a class="brand row strong" href={link()}>
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <rect width="20" height="20" rx="5" />
    <path d="M6 15V9a4 4 0 0 1 8 0v6z" />
  </svg>
  <span class="truncate">{name}</span>
</a>
<button type="button" class="entry search row faint" onclick={onsearch}>
  <Search /><span class="grow">Search</span><span class="small wide-only">{shortcut}</span>
</button>
<nav class="grow scroll" aria-label="Pages">
  {#each groups as group (group.label)}
    {#if group.label}
      <h2 class="faint small">{group.label}</h2>
    {/if}
    {#each group.entries as entry (entry.page)}
      <a
        class="entry row"
        href={entryLink(entry, page.url)}
        aria-current={entry.page === current ? 'page' : undefined}
      >
        <entry.icon />
        <span class="grow">{entry.label}</span>
        {#if entry.page === 'inbox' && waiting}
          <Badge tone="warning">{waiting}</Badge>
        {/if}
      </a>
    {/each}
  {/each}
</nav>
<footer class="row small faint">
  <i data-tone={online ? 'success' : 'warning'}></i>
  <span class="grow" role="status">{online ? 'Live' : 'Reconnecting…'}</span>
  <Button variant="ghost" icon={SunMoon} label="Switch theme" onclick={toggleTheme} />
</footer>

<style>
.brand {
  flex: none;
  height: var(--header);
  padding: 0 6px;
}
svg {
  flex: none;
  width: 20px;
}
rect {
  fill: var(--accent);
}
path {
  fill: var(--bg-subtle);
}
.entry {
  flex: none;
  gap: 9px;
  height: 28px;
  margin-bottom: 1px;
  padding: 0 8px;
  border-radius: var(--radius);
}
.search {
  margin-bottom: 10px;
  background: var(--bg);
  box-shadow: 0 0 0 1px var(--border);
}
nav a {
  color: var(--text-muted);
  font-weight: 500;
}
nav a:hover {
  background: var(--bg-hover);
}
nav a[aria-current] {
  background: var(--bg-active);
  color: var(--text);
}
h2 {
  margin: 12px 8px 3px;
  font-weight: 500;
}
footer {
  padding: 8px 0 8px 12px;
}
i {
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--tone);
}
</style>
