<script lang="ts">
import type { StudioSandboxFileEntry } from '@greenroom/studio-types'
import File from '@lucide/svelte/icons/file'
import FileQuestionMark from '@lucide/svelte/icons/file-question-mark'
import FileSymlink from '@lucide/svelte/icons/file-symlink'
import Folder from '@lucide/svelte/icons/folder'
import { api } from '#lib/api.ts'
import { QueryParam } from '#lib/data/query-param.svelte.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatBytes, sentenceCase } from '#lib/format.ts'
import EmptyState from '#lib/ui/empty-state.svelte'
import List from '#lib/ui/list.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import Split from '#lib/ui/split.svelte'
import FilePreview from './file-preview.svelte'
import { baseName } from './preview.ts'
import { sandboxLink } from './sandbox-link.ts'

let { sandboxRef, workdir }: { sandboxRef: string; workdir: string } = $props()

const ICONS = { file: File, directory: Folder, symlink: FileSymlink, other: FileQuestionMark }

const directory = new QueryParam('path', '.')
const file = new QueryParam('file')
const listing = new Resource(
  (signal) => api.listSandboxFiles({ sandboxRef, path: directory.value }, { signal }),
  {
    live: true,
    every: 2000,
  },
)
const selected = $derived(listing.value?.entries.find(({ path }) => path === file.value))
const parts = $derived(directory.value === '.' ? [] : directory.value.split('/'))

function open({ type, path }: StudioSandboxFileEntry): string {
  if (type === 'directory') return sandboxLink(sandboxRef, { path })
  return sandboxLink(sandboxRef, { path: parts.join('/') || undefined, file: path })
}
</script>

<Split columns="minmax(280px, 1fr) 2fr" open={file.value !== ''} onback={() => (file.value = '')}>
  {#snippet start()}
    <nav class="row wrap mono" aria-label="Directory">
      <a href={sandboxLink(sandboxRef, {})} aria-current={parts.length === 0}>{workdir}</a>
      {#each parts as part, index}
        <span class="faint" aria-hidden="true">/</span>
        <a
          class="truncate"
          href={sandboxLink(sandboxRef, { path: parts.slice(0, index + 1).join('/') })}
          aria-current={index === parts.length - 1}
          >{part}</a
        >
      {/each}
    </nav>
    <Loaded resource={listing}>
      {#snippet children({ entries })}
        {#if entries.length === 0}
          <EmptyState icon={Folder} title="This directory is empty" />
        {:else}
          <List
            label="Files"
            items={entries}
            key={({ path }) => path}
            href={open}
            selected={file.value}
            columns={[
              { label: 'Name' },
              { label: 'Type', width: '70px' },
              { label: 'Size', width: '64px', align: 'end' },
            ]}
          >
            {#snippet row({ path, type, size })}
              {const Icon = $derived(ICONS[type])}
              <span class="row"
                ><Icon class="faint" /><span class="truncate" title={path}>{baseName(path)}</span></span
              >
              <span class="faint">{sentenceCase(type)}</span>
              <span class="faint numeric">{type === 'file' ? formatBytes(size) : ''}</span>
            {/snippet}
          </List>
        {/if}
      {/snippet}
    </Loaded>
  {/snippet}
  {#snippet end()}
    {#if selected}
      {#key selected.path}
        <FilePreview {sandboxRef} entry={selected} />
      {/key}
    {:else if file.value && listing.value}
      <EmptyState icon={FileQuestionMark} title="This file no longer exists" description={file.value} />
    {:else if !file.value}
      <EmptyState icon={File} title="Choose a file" description="Text and images of up to 1 MB show here." />
    {/if}
  {/snippet}
</Split>

<style>
nav {
  flex: none;
  gap: 4px;
  min-height: 41px;
  padding: 6px var(--gutter);
  border-bottom: 1px solid var(--border);
}
nav a:not(:hover, [aria-current="true"]) {
  color: var(--text-muted);
}
</style>
