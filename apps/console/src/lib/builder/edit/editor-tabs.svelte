<script lang="ts">
import type { Snippet } from 'svelte'
import { errorMessage } from '#lib/format.ts'
import Notice from '#lib/ui/notice.svelte'
import Tabs from '#lib/ui/tabs.svelte'
import type { BuilderTab } from '../tabs.ts'
import SaveBar from './save-bar.svelte'
import { type Path, useEditor } from './settings-editor.svelte.ts'

interface Props {
  tabs: BuilderTab[]
  tab: string
  /** Why the saved agent could not be read again. */
  error: unknown
  /** Above every tab. */
  notices: Snippet
}

let { tabs, tab = $bindable(), error, notices }: Props = $props()

const editor = useEditor()
const tabOf = ([first, second]: Path) =>
  tabs.find(({ edits }) => edits?.includes(String(first === 'settings' ? second : first)))
const counted = $derived(
  tabs.map((each) => ({
    ...each,
    problems: editor.problems().filter(({ path }) => tabOf(path) === each).length,
  })),
)

function show(path: Path) {
  tab = tabOf(path)?.value ?? tab
  requestAnimationFrame(() => document.querySelector('[data-problem]')?.scrollIntoView({ block: 'center' }))
}
</script>

<Tabs tabs={counted} bind:value={tab}>
  {#snippet children(value)}
    {const Tab = $derived(tabs.find((each) => each.value === value)?.component)}
    <div class="content stack loose">
      {#if error}
        <Notice tone="warning">{errorMessage(error)} Your edits are kept in this browser.</Notice>
      {/if}
      {@render notices()}
      <Tab />
    </div>
  {/snippet}
</Tabs>
<SaveBar onshow={show} />

<style>
.content {
  width: min(100%, var(--reading-width));
  margin: 0 auto;
  padding: 24px var(--gutter);
}
</style>
