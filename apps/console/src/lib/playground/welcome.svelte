<script lang="ts">
import type { StudioAgentConfig } from '@greenroom/studio-types'
import type { Snippet } from 'svelte'
import { useStudio } from '#lib/studio.ts'
import Notice from '#lib/ui/notice.svelte'

let {
  agent,
  onprompt,
  children,
}: { agent: StudioAgentConfig; onprompt: (prompt: string) => void; children?: Snippet } = $props()

const studio = useStudio()
const prompts = $derived(studio.config.chat.quickPrompts[agent.id] ?? agent.quickPrompts)
</script>

<div class="welcome stack loose">
  <div class="stack tight">
    <h2>{agent.name ?? agent.id}</h2>
    {#if agent.description}
      <p class="muted">{agent.description}</p>
    {/if}
  </div>
  {#if prompts.length > 0}
    <div class="prompts">
      {#each prompts as prompt}
        <button type="button" class="card" onclick={() => onprompt(prompt)}>{prompt}</button>
      {/each}
    </div>
  {/if}
  {@render children?.()}
  {#if studio.config.description}
    <Notice>{studio.config.description}</Notice>
  {/if}
</div>

<style>
.welcome {
  width: min(var(--reading-width), 100%);
  margin: auto;
  padding: 24px var(--gutter);
}
h2 {
  font-size: 22px;
  letter-spacing: -0.02em;
}
.prompts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
  gap: 8px;
}
button {
  padding: 10px 12px;
  overflow-wrap: anywhere;
}
button:hover {
  border-color: var(--border-strong);
  background: var(--bg-hover);
}
</style>
