<script lang="ts">
import ArrowUp from '@lucide/svelte/icons/arrow-up'
import Phone from '@lucide/svelte/icons/phone'
import PhoneOff from '@lucide/svelte/icons/phone-off'
import Volume from '@lucide/svelte/icons/volume-2'
import VolumeOff from '@lucide/svelte/icons/volume-x'
import { onDestroy } from 'svelte'
import CallTranscript from '#lib/calls/call-transcript.svelte'
import Collected from '#lib/calls/collected.svelte'
import { END_REASONS } from '#lib/calls/describe.ts'
import Button from '#lib/ui/button.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import { useBuilder } from '../edit/builder.svelte.ts'
import { speak } from './speech.ts'
import { TextCall } from './text-call.svelte.ts'

const canSpeak = 'speechSynthesis' in window
const builder = useBuilder()
const { gateway, name } = builder
const fields = $derived(builder.saved.agent.definition.collect?.fields)

let call: TextCall | undefined = $state()
let from = $state('')
let message = $state('')
let aloud = $state(false)
let voiceless = $state(false)
const open = $derived(call !== undefined && call.status !== 'ended')

function hush() {
  if (canSpeak) speechSynthesis.cancel()
}

function start(): TextCall {
  hush()
  call = new TextCall(gateway, { agent: name, from: from.trim() || undefined }, (text) => {
    if (aloud) speak(text, builder.saved.settings, () => (voiceless = true))
  })
  return call
}

function hangUp() {
  hush()
  call?.hangUp()
}

function send(event: Event) {
  event.preventDefault()
  if (!message.trim()) return
  hush()
  const current = open && call ? call : start()
  current.say(message.trim())
  message = ''
}

function toggleAloud() {
  hush()
  aloud = !aloud
  voiceless = false
}

onDestroy(hangUp)
</script>

<section class="pane" aria-label="Try it">
  <header class="row">
    <h2 class="grow">Try it</h2>
    {#if canSpeak}
      <Button
        variant="ghost"
        size="sm"
        icon={aloud ? Volume : VolumeOff}
        label="Read answers aloud"
        aria-pressed={aloud}
        onclick={toggleAloud}
      />
    {/if}
    {#if open}
      <Button size="sm" icon={PhoneOff} onclick={hangUp}>Hang up</Button>
    {:else if call}
      <Button size="sm" icon={Phone} onclick={() => (call = undefined)}>New call</Button>
    {/if}
  </header>

  {#if call}
    <div class="log grow scroll">
      <div class="stack pad">
        <CallTranscript lines={call.lines} {open} />
        <p class="faint small" role="status">
          {#if call.status === 'connecting'}
            Connecting…
          {:else if call.status === 'answering'}
            Answering…
          {:else if call.reason}
            {END_REASONS[call.reason]}.
          {/if}
          {#if !open && call.id}
            <a class="link" href={gateway.link(['calls', call.id])}>See the call</a>
          {/if}
        </p>
      </div>
    </div>
    {#if fields}
      <div class="collected scroll">
        <Section title="Collected"><Collected state={call.collected} {fields} /></Section>
      </div>
    {/if}
  {:else}
    <EmptyState
      title="Talk to {name}"
      description={`You are the caller. Its tools send real requests${gateway.env === 'sandbox' ? ', and a save reaches the call at once' : ''}.`}
    >
      <input
        class="from"
        aria-label="Calling from"
        maxlength="200"
        placeholder="Calling from (optional)"
        bind:value={from}
      >
      <Button icon={Phone} onclick={start}>Start a call</Button>
    </EmptyState>
  {/if}

  <form class="stack tight" onsubmit={send}>
    {#if voiceless}
      <Notice tone="warning"
        >This browser could not read the answer aloud. It may have no voice for the language.</Notice
      >
    {/if}
    {#if builder.dirty}
      <p class="faint small">Save to try your edits.</p>
    {/if}
    <div class="row">
      <input aria-label="Message" autocomplete="off" placeholder="Say something…" bind:value={message}>
      <Button type="submit" icon={ArrowUp} label="Send" disabled={!message.trim()} />
    </div>
  </form>
</section>

<style>
.pane {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  background: var(--bg-subtle);
}
header {
  flex: none;
  height: 36px;
  padding: 0 8px 0 var(--gutter);
  border-bottom: 1px solid var(--border);
}
/* A reversed column scrolls from its end, so it follows the conversation until the reader leaves it. */
.log {
  display: flex;
  flex-direction: column-reverse;
}
.log > div {
  flex: 1 0 auto;
}
.collected,
form {
  flex: none;
  padding: 8px var(--gutter);
  border-top: 1px solid var(--border);
}
.collected {
  max-height: 30%;
}
.from {
  max-width: 200px;
}
</style>
