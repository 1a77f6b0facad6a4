<script lang="ts">
import { agentIdOf } from '@greenroom/studio-types/views'
import PhoneOff from '@lucide/svelte/icons/phone-off'
import { linesOf } from '#lib/calls/call-lines.ts'
import CallTranscript from '#lib/calls/call-transcript.svelte'
import Collected from '#lib/calls/collected.svelte'
import DeliveryCard from '#lib/calls/delivery-card.svelte'
import { callerOf, callStatus, callTitle, END_REASONS } from '#lib/calls/describe.ts'
import VerdictList from '#lib/calls/verdict-list.svelte'
import { Action } from '#lib/data/action.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatDateTime, formatDuration, isoOf } from '#lib/format.ts'
import { POLL, useGateway } from '#lib/gateway/gateway.ts'
import { link, withQuery } from '#lib/links.ts'
import { useStudio } from '#lib/studio.ts'
import Badge from '#lib/ui/badge.svelte'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Page from '#lib/ui/page.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import { page } from '$app/state'

const studio = useStudio()
const gateway = useGateway()
const callId = $derived(page.params.callId ?? '')
const loaded = new Resource((signal) => gateway.api.getCall({ callId }, { signal }), POLL)
const hangUp = new Action(() => gateway.api.endCall({ callId }))
const judge = new Action(async () => {
  if (!(await gateway.api.judgeCall({ callId })).verdicts?.length)
    throw new Error('The agent has no judge for this call. Add one on its Judges tab.')
})

function agentLink(name: string) {
  const agent = studio.agent(agentIdOf({ org: gateway.org, env: gateway.env, name }))
  return agent && (agent.metadata?.hosted ? gateway.link(['builder', name]) : link('agents', agent.id))
}
</script>

<Page
  title={loaded.value ? callTitle(loaded.value) : 'Call'}
  crumbs={[{ label: 'Calls', href: gateway.link(['calls']) }]}
>
  {#snippet meta()}
    {#if loaded.value}
      <StatusBadge {...callStatus(loaded.value)} />
      {#if loaded.value.started.persona}
        <Badge>Test call</Badge>
      {/if}
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if loaded.value && !loaded.value.ended}
      <Button icon={PhoneOff} busy={hangUp.pending} onclick={() => hangUp.run()}>End the call</Button>
    {/if}
  {/snippet}
  <Loaded resource={loaded}>
    {#snippet children(call)}
      <ErrorNote error={hangUp.error} />
      <Facts
        inline
        facts={[
          { label: 'Agent', value: call.agent, href: agentLink(call.agent) },
          { label: call.started.persona ? 'Persona' : 'From', value: callerOf(call) },
          { label: 'To', value: call.started.to ?? undefined },
          { label: 'Started', value: formatDateTime(isoOf(call.started.started_at)) },
          { label: 'Length', value: call.ended && formatDuration(call.ended.duration_s * 1000) },
          { label: 'End', value: call.ended && END_REASONS[call.ended.reason] },
        ]}
      />
      <div class="columns">
        <div class="stack loose">
          <Section title="Collected"
            ><div class="card pad"><Collected state={call.state} /></div></Section
          >
          {#if call.ended}
            <Section title="Verdicts">
              {#snippet actions()}
                <Button size="sm" busy={judge.pending} onclick={() => judge.run()}
                  >{call.verdicts ? 'Judge again' : 'Judge now'}</Button
                >
              {/snippet}
              <ErrorNote error={judge.error} />
              <div class="card pad"><VerdictList verdicts={call.verdicts ?? []} /></div>
            </Section>
          {/if}
          {#if call.delivery}
            <Section title="Delivery"><DeliveryCard delivery={call.delivery} /></Section>
          {/if}
        </div>
        <Section title="Conversation">
          {#snippet actions()}
            <a class="link" href={link('sessions', call.id)}>Session</a>
            <a class="link" href={withQuery(link('tracing'), { session: call.id })}>Traces</a>
          {/snippet}
          {const lines = $derived(linesOf(call.entries))}
          <div class="card pad">
            {#if lines.length > 0}
              <CallTranscript {lines} open={!call.ended} runs />
            {:else}
              <p class="faint">Nothing was said.</p>
            {/if}
          </div>
        </Section>
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
}
@media (min-width: 1000px) {
  .columns {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
}
</style>
