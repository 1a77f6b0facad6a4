<script lang="ts">
import Search from '@lucide/svelte/icons/search'
import { onDestroy } from 'svelte'

/** `value` follows the typing after a short rest, so it can drive a request. */
let { value = $bindable(), label }: { value: string; label: string } = $props()

let timer: ReturnType<typeof setTimeout> | undefined
onDestroy(() => clearTimeout(timer))

function type(text: string) {
  clearTimeout(timer)
  timer = setTimeout(() => {
    value = text
  }, 150)
}
</script>

<div class="search">
  <span class="icon faint"><Search /></span>
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    {value}
    oninput={(event) => type(event.currentTarget.value)}
  >
</div>

<style>
.search {
  position: relative;
  flex: 1 1 120px;
  max-width: 320px;
  max-height: var(--control);
}
.icon {
  position: absolute;
  top: 7px;
  left: 8px;
  display: flex;
}
input {
  padding-left: 28px;
}
input::-webkit-search-cancel-button {
  filter: grayscale(1);
  opacity: 0.6;
}
</style>
