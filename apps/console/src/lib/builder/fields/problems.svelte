<script lang="ts">
import { besideField, type Path, useBuilder } from '../edit/builder.svelte.ts'

/** The refusals at a path. With `deep`, those below it too. */
let { path, deep = false, id }: { path: Path; deep?: boolean; id?: string } = $props()

const builder = useBuilder()
const problems = $derived(
  builder.problems(path).filter((problem) => deep || problem.path.length === path.length),
)
</script>

{#if problems.length > 0}
  <p {id} class="danger small prewrap" data-problem>{problems.map(besideField).join('\n')}</p>
{/if}
