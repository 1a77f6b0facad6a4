<script lang="ts">
import type { Snippet } from 'svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import type { LiveTranscript } from './live-transcript.svelte.ts'
import Transcript from './transcript.svelte'

/** A scrolling transcript that stays at its end until the reader leaves it. */
let { transcript, empty }: { transcript: LiveTranscript; empty?: Snippet } = $props()

let pinned = true
let lastTop = 0

export function scrollToEnd(): void {
  pinned = true
}

function stayAtEnd(pane: HTMLElement) {
  const observer = new ResizeObserver(() => {
    if (pinned) pane.scrollTop = pane.scrollHeight
  })
  for (const element of [pane, ...pane.children]) observer.observe(element)
  return () => observer.disconnect()
}

function onscroll({ currentTarget: pane }: { currentTarget: HTMLElement }) {
  if (pane.scrollHeight - pane.scrollTop - pane.clientHeight < 8) pinned = true
  else if (pane.scrollTop < lastTop) pinned = false
  lastTop = pane.scrollTop
}

/** Someone who opens a card wants to read it from its top. */
function ontogglecapture({ target }: Event) {
  if (target instanceof HTMLDetailsElement && target.open) pinned = false
}
</script>

<div class="grow scroll" {onscroll} {ontogglecapture} {@attach stayAtEnd}>
  <div class="column stack">
    {#if transcript.entries.length > 0}
      <Transcript entries={transcript.entries} runs={transcript.runs} />
    {:else if transcript.ready}
      {@render empty?.()}
    {/if}
    <ErrorNote error={transcript.error} />
  </div>
</div>
