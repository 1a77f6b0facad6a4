<script lang="ts">
import type { StudioSessionSummary } from '@greenroom/studio-types'
import GitBranch from '@lucide/svelte/icons/git-branch'
import { link, withQuery } from '#lib/links.ts'
import Badge from '#lib/ui/badge.svelte'
import Button from '#lib/ui/button.svelte'
import { describeFork } from './describe.ts'
import { compareLink } from './start-fork.ts'

let { session }: { session: StudioSessionSummary } = $props()

const { id, fork } = $derived(session)
</script>

{#if fork}
  <span class="wide-only row"><Badge tone="info" title={fork.instructions}>{describeFork(fork)}</Badge></span>
  <Button href={compareLink([fork.runId, fork.firstRunId])}>Compare</Button>
{/if}
<Button
  variant="ghost"
  icon={GitBranch}
  label="Branches"
  href={withQuery(link('sessions', id), { tab: 'branches' })}
/>
