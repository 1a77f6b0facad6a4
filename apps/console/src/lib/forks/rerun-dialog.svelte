<script lang="ts">
import { untrack } from 'svelte'
import { Resource } from '#lib/data/resource.svelte.ts'
import { useStudio } from '#lib/studio.ts'
import Dialog from '#lib/ui/dialog.svelte'
import Loaded from '#lib/ui/loaded.svelte'
import { loadDraft } from './load-draft.ts'
import RerunForm from './rerun-form.svelte'
import type { ForkTarget } from './target.ts'

let { target: given, open = $bindable() }: { target: ForkTarget; open: boolean } = $props()

// A live transcript or trace makes its targets anew, which must not reset what was typed.
const target = untrack(() => given)
const studio = useStudio()
const resource = new Resource((signal) => loadDraft(target, studio, signal))
</script>

<Dialog
  bind:open
  title="Edit and rerun"
  description="Goes on from here in a new session. What came before is not run again."
  width={620}
>
  <Loaded {resource}>
    {#snippet children(original)}
      <RerunForm {target} {original} ondone={() => (open = false)} />
    {/snippet}
  </Loaded>
</Dialog>
