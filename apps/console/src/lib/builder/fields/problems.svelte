<script lang="ts">
import { besideField, type Path, useEditor } from '../edit/settings-editor.svelte.ts'

/** The refusals at a path. With `deep`, those below it too. */
let { path, deep = false, id }: { path: Path; deep?: boolean; id?: string } = $props()

const editor = useEditor()
const problems = $derived(
  editor.problems(path).filter((problem) => deep || problem.path.length === path.length),
)
</script>

{#if problems.length > 0}
  <p {id} class="danger small prewrap" data-problem>{problems.map(besideField).join('\n')}</p>
{/if}
