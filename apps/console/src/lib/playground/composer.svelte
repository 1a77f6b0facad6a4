<script lang="ts">
import type { UserMessage } from '@greenroom/studio-types'
import ArrowUp from '@lucide/svelte/icons/arrow-up'
import Paperclip from '@lucide/svelte/icons/paperclip'
import X from '@lucide/svelte/icons/x'
import { type Snippet, untrack } from 'svelte'
import { Action } from '#lib/data/action.svelte.ts'
import { formatBytes } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import { readUpload, type Upload } from './attachments.ts'

interface Props {
  /** Unsent text is kept under this name across reloads. */
  draftId: string
  placeholder: string
  /** A message can be written but not sent. */
  busy?: boolean
  /** If it rejects, the message stays in the box. */
  onsend: (message: UserMessage) => Promise<void>
  options?: Snippet
  controls?: Snippet
}

let { draftId, placeholder, busy = false, onsend, options, controls }: Props = $props()

const storageKey = untrack(() => `greenroom.draft.${draftId}`)
let text = $state(sessionStorage.getItem(storageKey) ?? '')
let uploads: Upload[] = $state.raw([])
let picker: HTMLInputElement

$effect(() => sessionStorage.setItem(storageKey, text.slice(0, 100_000)))

const attach = new Action(async (files: File[]) => {
  for (const file of files) uploads = [...uploads, await readUpload(file, uploads)]
})

const send = new Action(async () => {
  const sent = { text, uploads }
  text = ''
  uploads = []
  attach.error = undefined
  const words = sent.text.trim() ? [{ type: 'text' as const, text: sent.text }] : []
  try {
    await onsend({ role: 'user', content: [...words, ...sent.uploads.map((upload) => upload.part)] })
  } catch (error) {
    text = sent.text + text
    uploads = [...sent.uploads, ...uploads]
    throw error
  }
})

const ready = $derived(
  !busy && !send.pending && !attach.pending && (text.trim() !== '' || uploads.length > 0),
)

/** Sends a prompt as if it had been typed. */
export function say(prompt: string): void {
  text = prompt
  send.run()
}

function submit(event: Event) {
  event.preventDefault()
  if (ready) send.run()
}

function takeFiles(event: Event, files: FileList | null | undefined) {
  if (!files?.length) return
  event.preventDefault()
  attach.run([...files])
}
</script>

<svelte:document
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => takeFiles(event, event.dataTransfer?.files)}
/>

<div class="composer stack tight">
  <ErrorNote error={attach.error ?? send.error} />
  <form class="card" onsubmit={submit}>
    {#if uploads.length > 0}
      <div class="uploads row wrap">
        {#each uploads as upload (upload)}
          <span class="upload row small">
            <span class="truncate">{upload.name}</span>
            <span class="faint numeric">{formatBytes(upload.size)}</span>
            <Button
              variant="ghost"
              size="sm"
              icon={X}
              label="Remove {upload.name}"
              onclick={() => (uploads = uploads.filter((other) => other !== upload))}
            />
          </span>
        {/each}
      </div>
    {/if}
    <textarea
      aria-label="Message"
      {placeholder}
      bind:value={text}
      onkeydown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && submit(event)}
      onpaste={(event) =>
        event.clipboardData?.getData('text/plain') || takeFiles(event, event.clipboardData?.files)}
      {@attach (box) => box.focus()}
    ></textarea>
    <div class="tools row">
      <input
        bind:this={picker}
        type="file"
        multiple
        hidden
        onchange={(event) => {
          takeFiles(event, picker.files)
          picker.value = ''
        }}
      >
      <Button
        variant="ghost"
        icon={Paperclip}
        label="Attach images, PDFs or text files"
        onclick={() => picker.click()}
      />
      {@render options?.()}
      <span class="grow"></span>
      {@render controls?.()}
      {#if !busy}
        <Button type="submit" variant="primary" icon={ArrowUp} label="Send" disabled={!ready} />
      {/if}
    </div>
  </form>
</div>

<style>
.composer {
  width: min(var(--reading-width), 100%);
  margin: 0 auto;
  padding: 0 var(--gutter) var(--gutter);
}
form {
  border-color: var(--border-strong);
  box-shadow: var(--shadow);
}
form:has(textarea:focus) {
  border-color: var(--accent);
}
textarea {
  min-height: 44px;
  max-height: 35vh;
  padding: 11px 14px;
  border: 0;
  outline: none;
  background: none;
  font-size: var(--text-lg);
  resize: none;
}
.tools {
  gap: 4px;
  padding: 0 8px 8px;
}
.uploads {
  padding: 10px 10px 0;
}
.upload {
  padding-left: 8px;
  border-radius: var(--radius);
  background: var(--bg-active);
}
</style>
