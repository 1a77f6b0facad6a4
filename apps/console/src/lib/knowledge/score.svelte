<script lang="ts">
let { score }: { score: number | undefined } = $props()
</script>

{#if score !== undefined}
  <span class="numeric small muted" title="Score, on the scale of its index">{score.toPrecision(3)}</span>
{/if}
