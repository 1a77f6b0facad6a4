<script lang="ts">
import type { Snippet } from 'svelte'
import { Action } from '#lib/data/action.svelte.ts'
import Button from './button.svelte'
import Dialog from './dialog.svelte'
import ErrorNote from './error-note.svelte'

/** A form in a dialog, which is open for as long as it is rendered. */
interface Props {
  title: string
  description?: string
  width?: number
  /** The verb on the button. */
  action: string
  disabled?: boolean
  /** `onclose` follows when this resolves. What it throws is shown in the form. */
  onsubmit: () => unknown
  onclose: () => void
  children: Snippet
}

let { action, disabled, onsubmit, onclose, children, ...dialog }: Props = $props()

const submit = new Action(async () => {
  await onsubmit()
  onclose()
})
</script>

<Dialog {...dialog} bind:open={() => true, () => onclose()}>
  <form
    class="stack"
    onsubmit={(event) => {
      event.preventDefault()
      submit.run()
    }}
  >
    {@render children()}
    <div class="buttons stack">
      <ErrorNote error={submit.error} />
      <div class="row">
        <span class="grow"></span>
        <Button onclick={() => onclose()}>Cancel</Button>
        <Button type="submit" variant="primary" {disabled} busy={submit.pending}>{action}</Button>
      </div>
    </div>
  </form>
</Dialog>

<style>
/* They stay in view under a long form. */
.buttons {
  position: sticky;
  bottom: calc(-1 * var(--gutter));
  margin-block: -8px calc(-1 * var(--gutter));
  padding-block: 8px var(--gutter);
  background: var(--bg-raised);
}
</style>
