<script lang="ts">
import { Action } from '#lib/data/action.svelte.ts'
import Button from './button.svelte'
import Dialog from './dialog.svelte'
import ErrorNote from './error-note.svelte'

interface Props {
  open: boolean
  title: string
  description: string
  /** The verb on the button. */
  action: string
  /** The dialog closes when this resolves, and shows the error when it rejects. */
  onconfirm: () => unknown
}

let { open = $bindable(), title, description, action, onconfirm }: Props = $props()

const confirm = new Action(async () => {
  await onconfirm()
  open = false
})

$effect(() => {
  if (!open) confirm.error = undefined
})
</script>

<Dialog bind:open {title} {description} width={420}>
  <ErrorNote error={confirm.error} />
  <div class="row">
    <span class="grow"></span>
    <Button onclick={() => (open = false)}>Cancel</Button>
    <Button variant="danger" busy={confirm.pending} onclick={() => confirm.run()}>{action}</Button>
  </div>
</Dialog>
