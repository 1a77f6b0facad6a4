<script lang="ts">
import type { CallSummary } from '@greenroom/studio-types'
import Play from '@lucide/svelte/icons/play'
import { SvelteMap } from 'svelte/reactivity'
import { Action } from '#lib/data/action.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Section from '#lib/ui/section.svelte'
import { useEditor } from '../edit/settings-editor.svelte.ts'
import PersonaCall from './persona-call.svelte'
import { resultOf } from './result.ts'

/** Runs personas against the saved agent, and shows the latest call of each. */
interface Props {
  names: string[]
  verb?: string
  /** Must resolve before any call starts. */
  before?: () => Promise<void>
  /** Reports whether a call has failed or is still to be judged. */
  ondoubt?: (doubt: boolean) => void
}

let { names, verb = 'Run', before, ondoubt }: Props = $props()

const editor = useEditor()
const { gateway, name } = editor
const earlier = new Resource((signal) => gateway.api.listCalls({ agent: name, limit: 100 }, { signal }))
const latest = new SvelteMap<string, CallSummary>()
const callOf = (persona: string) =>
  latest.get(persona) ?? earlier.value?.calls.find(({ started }) => started.persona === persona)
const isOutdated = ({ started: { tested } }: CallSummary) =>
  tested?.settings_version !== editor.saved.version || tested.release !== (editor.release ?? tested.release)
const calls = $derived(names.flatMap((persona) => callOf(persona) ?? []))
const results = $derived(calls.map(resultOf))
const passed = $derived(calls.filter((call) => !isOutdated(call) && resultOf(call).label === 'Passed').length)

let unfolded: string | undefined = $state()

const run = new Action(async (personas: string[]) => {
  await before?.()
  unfolded = personas.length === 1 ? personas[0] : undefined
  for (const persona of personas) latest.set(persona, await gateway.api.simulateCall({ name, persona }))
})

$effect(() => ondoubt?.(results.some(({ status }) => status === 'failed' || status === 'running')))
</script>

<Section title="Test calls" hint={results.length > 0 ? `${passed} of ${names.length} passed` : undefined}>
  {#snippet actions()}
    {#if names.length > 1}
      <Button size="sm" icon={Play} busy={run.pending} onclick={() => run.run(names)}>{verb} all</Button>
    {/if}
  {/snippet}
  <p class="faint small">The agent's tools send real requests on these calls, but no results are posted.</p>
  <ErrorNote error={run.error ?? earlier.error} />
  {#each names as persona (persona)}
    {const call = $derived(callOf(persona))}
    <section class="persona" aria-label={persona}>
      <div class="card grow">
        {#if call}
          {#key call.id}
            <PersonaCall
              {call}
              isOutdated={isOutdated(call)}
              onchange={(changed) => latest.set(persona, changed)}
              bind:open={
                () => unfolded === persona,
                (open) => (unfolded = open ? persona : unfolded === persona ? undefined : unfolded)
              }
            />
          {/key}
        {:else}
          <p class="idle row">
            <span class="grow strong truncate">{persona}</span><span class="faint small">Not run yet</span>
          </p>
        {/if}
      </div>
      <Button
        icon={Play}
        label="{verb} {persona}"
        disabled={run.pending || (call && !call.ended)}
        onclick={() => run.run([persona])}
        ><span class="wide-only">{verb}</span></Button
      >
    </section>
  {/each}
</Section>

<style>
.persona {
  --inset: 4px 10px;
  display: flex;
  align-items: start;
  gap: 8px;
}
.idle {
  padding: var(--inset);
}
</style>
