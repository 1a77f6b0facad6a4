<script lang="ts">
import type { StudioSandboxProcess } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Resource } from '#lib/data/resource.svelte.ts'
import { formatBytes, formatDateTime } from '#lib/format.ts'
import Button from '#lib/ui/button.svelte'
import Facts from '#lib/ui/facts.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import LogStream from './log-stream.svelte'
import { commandLine } from './process.ts'

let { sandboxRef, process }: { sandboxRef: string; process: StudioSandboxProcess } = $props()

const MAX_TAIL_BYTES = 1024 * 1024

let tailBytes = $state(64 * 1024)
const processId = $derived(process.id)
const logs = new Resource(
  (signal) => api.readSandboxProcessLogs({ sandboxRef, processId, tailBytes }, { signal }),
  {
    every: 1000,
    keep: true,
  },
)
</script>

{#snippet more()}
  {#if tailBytes < MAX_TAIL_BYTES}
    <Button size="sm" onclick={() => (tailBytes = MAX_TAIL_BYTES)}
      >Show up to {formatBytes(MAX_TAIL_BYTES)}</Button
    >
  {/if}
{/snippet}

<div class="pad stack">
  <Facts
    inline
    facts={[
      { label: 'Command', value: commandLine(process), mono: true },
      { label: 'Directory', value: process.cwd, mono: true },
      { label: 'Started', value: formatDateTime(process.startedAt) },
      { label: 'Ended', value: process.endedAt && formatDateTime(process.endedAt) },
      { label: 'Exit code', value: process.exitCode },
    ]}
  />
  <Loaded resource={logs}>
    {#snippet children({ stdout, stderr, stdoutTruncated, stderrTruncated })}
      <LogStream name="stdout" text={stdout} truncated={stdoutTruncated} {more} />
      <LogStream name="stderr" text={stderr} truncated={stderrTruncated} {more} />
    {/snippet}
  </Loaded>
</div>
