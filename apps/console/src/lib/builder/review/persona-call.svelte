<script lang="ts">
import type { CallSummary } from '@greenroom/studio-types'
import { untrack } from 'svelte'
import { linesOf } from '#lib/calls/call-lines.ts'
import CallTranscript from '#lib/calls/call-transcript.svelte'
import { END_REASONS } from '#lib/calls/describe.ts'
import VerdictList from '#lib/calls/verdict-list.svelte'
import { Resource } from '#lib/data/resource.svelte.ts'
import { isoOf } from '#lib/format.ts'
import { useGateway } from '#lib/gateway/gateway.ts'
import Disclosure from '#lib/ui/disclosure.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import Time from '#lib/ui/time.svelte'
import { resultOf } from './result.ts'

/** Follows one call until it has been judged. */
let {
  call,
  isOutdated,
  open = $bindable(),
  onchange,
}: { call: CallSummary; isOutdated: boolean; open: boolean; onchange: (call: CallSummary) => void } = $props()

const gateway = useGateway()
const callId = untrack(() => call.id)
const result = $derived(resultOf(call))
const loaded = new Resource(
  async (signal) => {
    const whole = await gateway.api.getCall({ callId }, { signal })
    onchange(whole)
    return whole
  },
  { every: (whole) => (resultOf(whole).status === 'running' ? 500 : undefined) },
)
</script>

<Disclosure bind:open>
  {#snippet summary()}
    <span class="grow strong truncate">{call.started.persona}</span>
    {#if isOutdated}
      <span class="faint small">Before the last save</span>
    {:else}
      <span class="wide-only small"><Time at={isoOf(call.started.started_at)} /></span>
    {/if}
    <StatusBadge {...result} />
  {/snippet}
  <Loaded resource={loaded}>
    {#snippet children({ entries, ended, verdicts })}
      {#if verdicts}
        <div class="verdicts"><VerdictList {verdicts} /></div>
      {/if}
      <CallTranscript lines={linesOf(entries)} open={!ended} />
      <p class="faint small">
        {ended ? `${END_REASONS[ended.reason]}.` : ''}
        <a class="link" href={gateway.link(['calls', callId])}>Open the call</a>
      </p>
    {/snippet}
  </Loaded>
</Disclosure>

<style>
.verdicts {
  padding-block: 6px 12px;
  border-bottom: 1px solid var(--border);
}
</style>
