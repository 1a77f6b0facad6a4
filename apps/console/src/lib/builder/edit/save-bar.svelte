<script lang="ts">
import { Action } from '#lib/data/action.svelte.ts'
import { plural } from '#lib/format.ts'
import { useStudio } from '#lib/studio.ts'
import Button from '#lib/ui/button.svelte'
import Confirm from '#lib/ui/confirm.svelte'
import ErrorNote from '#lib/ui/error-note.svelte'
import Notice from '#lib/ui/notice.svelte'
import { beforeNavigate } from '$app/navigation'
import { Builder } from './builder.svelte.ts'
import OutdatedNotice from './outdated-notice.svelte'
import { type Path, useEditor } from './settings-editor.svelte.ts'

/** `onshow` brings the field at a path into view. */
let { onshow }: { onshow: (path: Path) => void } = $props()

const studio = useStudio()
const editor = useEditor()
const definition = editor instanceof Builder ? editor.definition : undefined
const unkept = $derived(editor.drafts.some((draft) => draft.unkept))
const problem = $derived(editor.problems()[0])

let refused = $state(false)
let discarding = $state(false)

const save = new Action(async () => {
  refused = !(await editor.save())
  if (refused) return problem && onshow(problem.path)
  studio.refresh()
})

beforeNavigate(({ from, to, cancel }) => {
  const stays = (name: string) => from?.url.searchParams.get(name) === to?.url.searchParams.get(name)
  if (unkept && !(from?.url.pathname === to?.url.pathname && stays('env') && stays('org'))) cancel()
})

function onkeydown(event: KeyboardEvent) {
  if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return
  event.preventDefault()
  if (editor.dirty) save.run()
}
</script>

<svelte:window {onkeydown} />

<footer class="stack tight">
  <OutdatedNotice />
  <ErrorNote error={editor.dirty && save.error} />
  {#if refused && problem}
    <Notice tone="danger"
      >Not saved: {plural(editor.problems().length, 'thing')} to mend. {problem.message}</Notice
    >
  {/if}
  {#if unkept}
    <Notice tone="warning"
      >This browser has no room to keep your edits. Save or discard them before you leave.</Notice
    >
  {/if}
  <div class="row">
    <span class={['numeric', editor.dirty ? 'strong' : 'faint']} role="status">
      {editor.dirty ? 'Unsaved edits' : definition ? `Saved as release ${definition.base.version}` : 'Saved'}
    </span>
    <span class="grow">
      {#if definition?.dirty}
        <input aria-label="Note" maxlength="200" placeholder="What changed?" bind:value={editor.note}>
      {/if}
    </span>
    {#if editor.dirty}
      <Button variant="ghost" onclick={() => (discarding = true)}>Discard</Button>
    {/if}
    <Button
      variant="primary"
      title="Ctrl+S"
      disabled={!editor.dirty}
      busy={save.pending}
      onclick={() => save.run()}
      >Save</Button
    >
  </div>
</footer>

<Confirm
  bind:open={discarding}
  title="Discard your edits?"
  description="The agent goes back to how it was last saved."
  action="Discard"
  onconfirm={() => editor.discard()}
/>

<style>
footer {
  flex: none;
  padding: 8px var(--gutter);
  border-top: 1px solid var(--border);
}
</style>
