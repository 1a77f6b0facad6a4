<script lang="ts">
import type { StudioToolRunResponse } from '@greenroom/studio-types'
import { formatDuration } from '#lib/format.ts'
import { isRecord } from '#lib/json.ts'
import { link } from '#lib/links.ts'
import Notice from '#lib/ui/notice.svelte'
import Section from '#lib/ui/section.svelte'
import StatusBadge from '#lib/ui/status-badge.svelte'
import ValueView from '#lib/ui/value-view.svelte'

let { response }: { response: StudioToolRunResponse } = $props()

/** A result with pictures is shown part by part. */
const values = $derived.by(() => {
  const { result } = response
  if (!Array.isArray(result) || !result.some(isImage)) return [result]
  return result.map((part) => {
    if (isImage(part)) return `data:${part.mediaType ?? 'image/png'};base64,${part.data}`
    return isRecord(part) && part.type === 'text' ? part.text : part
  })
})

function isImage(part: unknown): part is { data: string; mediaType?: string } {
  return isRecord(part) && part.type === 'image' && typeof part.data === 'string'
}
</script>

<Section title="Result" hint={formatDuration(response.durationMs)}>
  {#snippet actions()}
    <StatusBadge status={response.status} />
    <a class="link small" href={link('tracing', response.traceId)}>Trace</a>
  {/snippet}
  {#if response.error}
    <Notice tone="danger">{response.error.message}</Notice>
  {:else}
    {#each values as value}
      <ValueView {value} name="result" />
    {/each}
  {/if}
</Section>
