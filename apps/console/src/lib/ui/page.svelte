<script lang="ts">
import type { Snippet } from 'svelte'

interface Props {
  title: string
  /** The pages above this one. */
  crumbs?: { label: string; href: string }[]
  /** Beside the title: a status or a count. */
  meta?: Snippet
  actions?: Snippet
  /** A bar under the header, for search, filters or tabs. */
  toolbar?: Snippet
  /** The content fills the page and scrolls by itself, as `List` and `Split` do. */
  flush?: boolean
  children: Snippet
}

let { title, crumbs = [], meta, actions, toolbar, flush = false, children }: Props = $props()
</script>

<svelte:head><title>{title} · Greenroom</title></svelte:head>

<header class="row wrap">
  <div class="heading row">
    {#each crumbs as crumb, index (crumb.href)}
      <span class={['crumb row', { 'wide-only': index < crumbs.length - 1 }]}>
        <a class="muted truncate" href={crumb.href}>{crumb.label}</a>
        <span class="faint" aria-hidden="true">/</span>
      </span>
    {/each}
    <h1 class="truncate">{title}</h1>
    {@render meta?.()}
  </div>
  <div class="actions row">{@render actions?.()}</div>
</header>
{#if toolbar}
  <div class="toolbar row wrap">{@render toolbar()}</div>
{/if}
{#if flush}
  <div class="flush">{@render children()}</div>
{:else}
  <div class="grow scroll"><div class="content stack loose">{@render children()}</div></div>
{/if}

<style>
header,
.toolbar {
  flex: none;
  min-height: var(--header);
  padding: 6px var(--gutter);
  border-bottom: 1px solid var(--border);
}
header {
  padding-left: var(--header-inset, var(--gutter));
}
.heading {
  flex: 1 1 100px;
  min-height: 31px;
}
.crumb {
  flex: none;
  max-width: 35%;
}
.crumb a:hover {
  color: var(--text);
}
.heading:has(.crumb) {
  flex-basis: 200px;
}
.actions {
  margin-left: auto;
}
.flush {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.content {
  max-width: 1080px;
  min-height: 100%;
  margin: 0 auto;
  padding: 24px var(--gutter);
}
</style>
