<script lang="ts">
import type { Component } from 'svelte'
import { api } from '#lib/api.ts'
import { link } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'

/** The empty state of a list that runs fill. */
let { noun, icon, filtered }: { noun: string; icon: Component; filtered: boolean } = $props()

const agentId = useStudio().config.agents[0]?.id ?? 'support'
const url = new URL(api.url('runAgent', { agentId }), location.href).href.replaceAll("'", '%27')
const code = `curl '${url}' \\\n  -H 'content-type: application/json' \\\n  -d '{"message": "Hello"}'`
</script>

{#if filtered}
  <EmptyState {icon} title="No {noun} match" description="Try other words or filters." />
{:else}
  <EmptyState
    {icon}
    title="No {noun} yet"
    description="Chat with an agent, or call one over HTTP."
    {code}
    language="sh"
  >
    <Button href={link('playground')}>Open the Playground</Button>
  </EmptyState>
{/if}
