<script lang="ts">
import type { StudioSessionSummary } from '@greenroom/studio-types'
import { api } from '#lib/api.ts'
import { Action } from '#lib/data/action.svelte.ts'
import Button from '#lib/ui/button.svelte'
import Confirm from '#lib/ui/confirm.svelte'
import Dialog from '#lib/ui/dialog.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import { sessionTitle } from './title.ts'

let { onrenamed, ondeleted }: { onrenamed: () => unknown; ondeleted: () => unknown } = $props()

let sessionId = ''
let title = $state('')
let renaming = $state(false)
let deleting = $state(false)

export function rename(session: StudioSessionSummary): void {
  sessionId = session.id
  title = session.title ?? ''
  save.error = undefined
  renaming = true
}

export function remove(session: StudioSessionSummary): void {
  sessionId = session.id
  title = sessionTitle(session)
  deleting = true
}

const save = new Action(async () => {
  await api.updateSession({ sessionId, title })
  renaming = false
  await onrenamed()
})

async function confirmDelete() {
  await api.deleteSession({ sessionId })
  await ondeleted()
}
</script>

<Dialog bind:open={renaming} title="Rename session">
  <form
    class="stack"
    onsubmit={(event) => {
      event.preventDefault()
      save.run()
    }}
  >
    <input aria-label="Title" maxlength="500" bind:value={title}>
    <ErrorNote error={save.error} />
    <div class="row">
      <span class="grow"></span>
      <Button type="submit" variant="primary" disabled={!title.trim()} busy={save.pending}>Rename</Button>
    </div>
  </form>
</Dialog>
<Confirm
  bind:open={deleting}
  title="Delete “{title}”?"
  description="Its messages, runs and traces are deleted for good."
  action="Delete"
  onconfirm={confirmDelete}
/>
