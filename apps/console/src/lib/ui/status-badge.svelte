<script lang="ts">
import { sentenceCase } from '#lib/format.ts'
import Badge from './badge.svelte'
import { statusTone, type Tone } from './tone.ts'

let { status, label, tone }: { status: string; label?: string; tone?: Tone } = $props()
</script>

<Badge tone={tone ?? statusTone(status)}
  ><i class={{ running: status === 'running' }}></i>{label ?? sentenceCase(status)}</Badge
>

<style>
i {
  width: 6px;
  height: 6px;
  border-radius: 50%;
  background: currentColor;
}
.running {
  animation: pulse 1.2s infinite;
}
</style>
