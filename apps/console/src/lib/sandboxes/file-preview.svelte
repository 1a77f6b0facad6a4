<script lang="ts">
import type { StudioSandboxFileEntry } from '@greenroom/studio-types'
import Download from '@lucide/svelte/icons/download'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { download } from '#lib/download.ts'
import { formatBytes } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'
import CodeBlock from '#lib/ui/code-block.svelte'
import EmptyState from '#lib/ui/empty-state.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import { baseName, MAX_DOWNLOAD_BYTES, MAX_PREVIEW_BYTES, type Preview, toPreview } from './preview.ts'

let { sandboxRef, entry }: { sandboxRef: string; entry: StudioSandboxFileEntry } = $props()

// Each poll of the directory gives a new entry. These change only when their values do.
const path = $derived(entry.path)
const size = $derived(entry.size ?? 0)
const isFile = $derived(entry.type === 'file')
const canDownload = $derived(isFile && size <= MAX_DOWNLOAD_BYTES)

const read = async (signal?: AbortSignal) =>
  (await api.readSandboxFile({ sandboxRef, path }, { signal })).arrayBuffer()
const preview = new Resource<Preview>(
  async (signal) =>
    isFile && size <= MAX_PREVIEW_BYTES ? toPreview(path, await read(signal)) : { kind: 'large' },
  { live: true, every: 4000, keep: true },
)
const save = new Action(async () => download(baseName(path), await read()))
let brokenImage: string | undefined = $state()
</script>

<header class="row">
  <h2 class="truncate mono">{baseName(path)}</h2>
  <span class="grow faint numeric">{formatBytes(entry.size)}</span>
  {#if canDownload}
    <Button icon={Download} busy={save.pending} onclick={() => save.run()}>Download</Button>
  {/if}
</header>
<ErrorNote error={save.error} />
{#if isFile}
  <Loaded resource={preview}>
    {#snippet children(shown)}
      {#if shown.kind === 'text' && shown.text}
        <div class="pad scroll"><CodeBlock code={shown.text} language={shown.language} /></div>
      {:else if shown.kind === 'text'}
        <EmptyState title="This file is empty" />
      {:else if shown.kind === 'image' && shown.url !== brokenImage}
        <div class="pad scroll">
          <img src={shown.url} alt={path} onerror={() => (brokenImage = shown.url)}>
        </div>
      {:else if shown.kind !== 'large'}
        <EmptyState
          title="No preview"
          description="This is neither UTF-8 text nor an image that the browser can show."
        />
      {:else if canDownload}
        <EmptyState
          title="Too large to preview"
          description="Files of up to 1 MB show here. Download this one to open it."
        />
      {:else}
        <EmptyState
          title="Too large to preview or download"
          description="Studio serves files of up to 10 MB."
        />
      {/if}
    {/snippet}
  </Loaded>
{:else}
  <EmptyState
    title={entry.type === 'symlink' ? 'This is a symlink' : 'This is not a regular file'}
    description="Only regular files can be previewed and downloaded."
  />
{/if}

<style>
header {
  flex: none;
  min-height: 41px;
  padding: 6px var(--gutter);
  border-bottom: 1px solid var(--border);
}
header span {
  white-space: nowrap;
}
img {
  max-width: 100%;
  border: 1px solid var(--border);
  background: repeating-conic-gradient(var(--bg-active) 0 25%, transparent 0 50%) 0 0 / 16px 16px;
}
</style>
