<script lang="ts">
import type { StudioRun } from '@greenroom/studio-types'
import { Resource } from '#lib/data/resource.svelte.ts'
import { LiveTranscript } from '#lib/transcript/live-transcript.svelte.ts'
import TranscriptPane from '#lib/transcript/transcript-pane.svelte'

let { run }: { run: StudioRun } = $props()

const transcript = new LiveTranscript(new Resource(async () => [run], { keep: true }))
</script>

<TranscriptPane {transcript} />
