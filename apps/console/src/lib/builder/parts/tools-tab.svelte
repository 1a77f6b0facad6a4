<script lang="ts">
import type { DefinitionTool } from '@greenroom/studio-types'
import Plus from '@lucide/svelte/icons/plus'
import Terminal from '@lucide/svelte/icons/terminal'
import { SvelteSet } from 'svelte/reactivity'
import Badge from '#lib/ui/badge.svelte'
import Button from '#lib/ui/button.svelte'
import Disclosure from '#lib/ui/disclosure.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import Problems from '../fields/problems.svelte'
import CurlDialog from './curl-dialog.svelte'
import ToolForm from './tool-form.svelte'

const BLANK: DefinitionTool = {
  name: '',
  description: '',
  method: 'GET',
  url: '',
  headers: [],
  params: [],
  fixed: [],
  announce: null,
  timeout_s: 10,
}

const builder = useBuilder()
const tools = $derived(builder.definition.value.tools)
/** The positions of the tools that are unfolded. */
const unfolded = new SvelteSet<number>(builder.definition.value.tools.length === 1 ? [0] : [])

let pasting = $state(false)

$effect(() => {
  for (const { path } of builder.problems(['tools'])) if (typeof path[1] === 'number') unfolded.add(path[1])
})

function add(tool: DefinitionTool) {
  unfolded.add(tools.push(tool) - 1)
}

function remove(index: number) {
  tools.splice(index, 1)
  unfolded.clear()
}
</script>

<div class="stack">
  <p class="muted">
    A tool is a request that the agent may make to your own system: to look someone up, or to book a visit.
  </p>
  {#each tools as tool, index (tool)}
    {const problems = $derived(builder.problems(['tools', index]).length)}
    <section class="tool card" aria-label="Tool {index + 1}">
      <Disclosure
        bind:open={() => unfolded.has(index), (open) => (open ? unfolded.add(index) : unfolded.delete(index))}
      >
        {#snippet summary()}
          <span class="mono strong">{tool.name || 'New tool'}</span>
          <span class="grow truncate faint">{tool.description}</span>
          {#if problems}
            <Badge tone="danger">{problems} to mend</Badge>
          {/if}
        {/snippet}
        <ToolForm
          bind:tool={() => tool, (next) => (tools[index] = next)}
          path={['tools', index]}
          onremove={() => remove(index)}
        />
      </Disclosure>
    </section>
  {/each}
  <Problems path={['tools']} />
  <div class="row wrap">
    <Button icon={Plus} onclick={() => add(structuredClone(BLANK))}>Add a tool</Button>
    <Button icon={Terminal} onclick={() => (pasting = true)}>Paste a curl command</Button>
  </div>
</div>

{#if pasting}
  <CurlDialog onadd={add} onclose={() => (pasting = false)} />
{/if}

<style>
.tool {
  --inset: 10px 12px;
}
</style>
