<script lang="ts" generics="T extends string">
import ChevronDown from '@lucide/svelte/icons/chevron-down'

interface Props {
  value: T
  options: readonly { value: T; label: string; disabled?: boolean }[]
  /** The accessible name. */
  label: string
  id?: string
  disabled?: boolean
  /** No border until hovered. */
  quiet?: boolean
  onchange?: (value: T) => void
}

let { value = $bindable(), options, label, id, disabled, quiet, onchange }: Props = $props()

function choose(chosen: T) {
  value = chosen
  onchange?.(chosen)
}
</script>

<span class={['select', { quiet }]}>
  <select {id} {disabled} aria-label={label} bind:value={() => value, choose}>
    {#each options as option (option.value)}
      <option value={option.value} disabled={option.disabled}>{option.label}</option>
    {/each}
  </select>
  <span class="chevron faint"><ChevronDown /></span>
</span>

<style>
.select {
  position: relative;
  display: inline-flex;
  min-width: 0;
}
select {
  padding-right: 26px;
  text-overflow: ellipsis;
  appearance: none;
  cursor: pointer;
  field-sizing: content;
}
option {
  background: var(--bg-raised);
}
.quiet select {
  border-color: transparent;
  background: none;
  color: var(--text-muted);
}
.quiet select:hover:enabled {
  background: var(--bg-active);
}
.chevron {
  position: absolute;
  top: 7px;
  right: 6px;
  display: flex;
  pointer-events: none;
}
</style>
