<script lang="ts">
import type { Component, Snippet } from 'svelte'
import CodeBlock from './code-block.svelte'

interface Props {
  title: string
  description?: string
  icon?: Component
  /** Colours the icon, so that a failure is not taken for an empty page. */
  failed?: boolean
  /** The code that would fill this page. */
  code?: string
  language?: string
  children?: Snippet
}

let { title, description, icon: Icon, failed, code, language = 'ts', children }: Props = $props()
</script>

<div class="empty stack">
  {#if Icon}
    <span class={['icon card', failed ? 'danger' : 'muted']}><Icon /></span>
  {/if}
  <div class="stack tight">
    <h2>{title}</h2>
    {#if description}
      <p class="muted prewrap">{description}</p>
    {/if}
  </div>
  {#if code}
    <div class="example"><CodeBlock {code} {language} /></div>
  {/if}
  {@render children?.()}
</div>

<style>
.empty {
  align-items: center;
  width: min(840px, 100%);
  margin: auto;
  padding: 40px var(--gutter);
  text-align: center;
}
p {
  max-width: 568px;
}
h2 {
  font-size: var(--text-lg);
}
.icon {
  display: flex;
  padding: 10px;
  box-shadow: var(--shadow);
}
.example {
  min-width: min(560px, 100%);
  max-width: 100%;
  margin-top: 4px;
  text-align: left;
}
</style>
