<script lang="ts">
import type { CallVerdict } from '@greenroom/studio-types'
import Badge from '#lib/ui/badge.svelte'
import type { Tone } from '#lib/ui/tone.ts'

let { verdict }: { verdict: CallVerdict } = $props()

const OUTCOMES: Record<CallVerdict['outcome'], { tone: Tone; label: string }> = {
  held: { tone: 'success', label: 'passed' },
  broken: { tone: 'danger', label: 'failed' },
  classified: { tone: 'info', label: 'classified' },
  na: { tone: 'neutral', label: 'does not apply' },
  failed: { tone: 'warning', label: 'not judged' },
}
const { tone, label } = $derived(OUTCOMES[verdict.outcome])
</script>

<Badge {tone} title={verdict.reason}>{verdict.judge}: {verdict.value ?? label}</Badge>
