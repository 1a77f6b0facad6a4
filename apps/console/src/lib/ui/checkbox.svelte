<script lang="ts">
let { checked = $bindable(), label, hint }: { checked: boolean; label: string; hint?: string } = $props()
</script>

<label>
  <input type="checkbox" bind:checked>
  <span>
    {label}
    {#if hint}
      <span class="hint faint small">{hint}</span>
    {/if}
  </span>
</label>

<style>
label {
  display: flex;
  align-items: flex-start;
  gap: 8px;
  width: fit-content;
  cursor: pointer;
}
input {
  flex: none;
  margin: 3px 0 0;
}
.hint {
  display: block;
}
</style>
