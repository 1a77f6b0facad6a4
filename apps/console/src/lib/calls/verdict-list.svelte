<script lang="ts">
import type { CallVerdict } from '@greenroom/studio-types'
import VerdictBadge from './verdict-badge.svelte'

let { verdicts }: { verdicts: CallVerdict[] } = $props()
</script>

<div class="stack">
  {#each verdicts as verdict (verdict.judge)}
    <div class="stack tight">
      <VerdictBadge {verdict} />
      <p class="muted prewrap">{verdict.reason}</p>
    </div>
  {:else}
    <p class="faint">No judge of this agent has looked at this call.</p>
  {/each}
</div>
